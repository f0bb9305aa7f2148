#pragma once

#include <string>

#include "core/base/parameter.h"

namespace loupe {

/// As a number of dimensions or components: as many as there are.
inline constexpr int kAll = 100'000;
/// As a number of components: a quarter of the pixels, at most 300. A span near the pixel count would fit any image.
inline constexpr int kAutomatic = 0;

struct SubspaceOptions {
  std::string method = "lda";  ///< A name from subspaceMethods().
  int dimension = kAll;
  /// 0 is the Fisherface form: no shrinkage, and only the first N - c components.
  double shrinkage = 0.1;
  int components = kAutomatic;
  int complement = kAll;
  int neighbors = 3;
  int marginalPairs = 40;

  bool operator==(const SubspaceOptions&) const = default;
};
[[nodiscard]] Parameters parametersOf(SubspaceOptions& options);

}  // namespace loupe
