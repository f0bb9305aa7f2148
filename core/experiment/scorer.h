#pragma once

#include <vector>

#include "core/experiment/probe_bench.h"
#include "core/experiment/results.h"

namespace loupe {

/// Collects one contender's outcomes. Its arguments must outlive it.
class Scorer {
 public:
  Scorer(const Contender& contender, const Dataset& dataset, const FaceIndices& probes);

  /// `bench` holds the face of probes[probe]. Different probes may be scored at the same time.
  void score(std::size_t probe, ProbeBench& bench);

  /// Once, after every probe is scored.
  [[nodiscard]] Trial finish();

 private:
  [[nodiscard]] std::vector<float> thresholds() const;

  const Contender& contender_;
  const Dataset& dataset_;
  const FaceIndices& probes_;
  std::vector<Outcome> outcomes_;
  std::vector<std::vector<float>> impostors_;
};

}  // namespace loupe
