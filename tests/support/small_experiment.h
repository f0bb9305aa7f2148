#pragma once

#include "core/experiment/results.h"
#include "tests/support/patterns.h"

namespace loupe::testing {

/// Two rows by four methods, in a fraction of a second. Plain matching fails often in the second row.
inline Experiment smallExperiment() {
  return {.title = "Small",
          .splits = 3,
          .settings = {{"preset", "paper"}, {"per-subject", "3"}},
          .conditions = {{"still"}, {"moved", {{"shift", "2"}, {"angle", "8"}, {"occlusion", "0.05"}}}},
          .methods = {{"Pixels", {{"subspace", "pixels"}, {"recovery", "none"}}},
                      {"LDA", {{"recovery", "none"}}},
                      {"MAR-LDA", {}, "LDA"},
                      {"MAR-PCA", {{"subspace", "pca"}}}}};
}

inline ExperimentData smallData() { return {std::make_shared<const Dataset>(patternDataset(8, 5, {16, 16}, 3))}; }

/// All that must be reproducible.
inline std::vector<SplitResult> withoutTimes(const Run& run) {
  std::vector<SplitResult> splits;
  for (const auto& split : run.splits) {
    for (Trial& trial : splits.emplace_back(*split)) {
      for (loupe::Outcome& outcome : trial.outcomes) outcome.milliseconds = 0;
    }
  }
  return splits;
}

}  // namespace loupe::testing
