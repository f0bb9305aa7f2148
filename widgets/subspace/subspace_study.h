#pragma once

#include <memory>
#include <string>

#include "core/chart/chart.h"
#include "core/io/project/results.h"

namespace loupe {

/// All that a SubspaceStudy follows from.
struct SubspaceQuestion {
  std::shared_ptr<const Trained> trained;
  Setup setup;

  bool operator==(const SubspaceQuestion&) const = default;
};

struct SubspaceStudy {
  Image face;  ///< The unperturbed probe, normalised as the model is.
  Image fromW;
  Image fromBoth;
  Chart spectrum;
  Chart scatter;
};

[[nodiscard]] SubspaceStudy studySubspace(const SubspaceQuestion& question, const Progress& progress);

/// The symbol with a number below it, such as "w₁₂".
[[nodiscard]] std::string withSubscript(std::string symbol, Index number);

}  // namespace loupe
