#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/experiment/plan.h"
#include "core/recovery/recovery.h"

namespace loupe {

/// What one method made of one probe.
struct Outcome {
  int face = 0;        ///< In the dataset.
  int predicted = 0;   ///< The nearest subject.
  int rank = 1;        ///< Of the true subject, from 1.
  float distance = 0;  ///< To the true subject.
  float milliseconds = 0;
  float maskOverlap = 0;  ///< Intersection over union of the mask with the occluder.
  RecoveryStatus status = RecoveryStatus::NotRecovered;
  Pose estimate = {};  ///< Where a pose error is measured, relative to the estimate for the unperturbed probe.
  /// The dimensions at which the answer changes between wrong, as it is at 0, and right; ascending.
  std::vector<int> turns = {};

  [[nodiscard]] bool isRight() const { return rank == 1; }
  [[nodiscard]] bool isRightAt(int dimension) const;
  bool operator==(const Outcome&) const = default;
};

/// One cell on one split.
struct Trial {
  int dimension = 0;   ///< That the outcomes were matched in; 0 for raw pixels and the robust matcher.
  int dimensions = 0;  ///< The most that were tried; 0 likewise.
  std::vector<Outcome> outcomes = {};
  /// For each of falseAcceptRates(): accepting distances below this lets in at most that share of the impostors.
  std::vector<float> thresholds = {};
  std::vector<std::string> notes = {};

  bool operator==(const Trial&) const = default;
};

/// From 0.001 to 1, evenly on a logarithmic scale.
[[nodiscard]] const std::vector<double>& falseAcceptRates();

/// A trial for each cell.
using SplitResult = std::vector<Trial>;

/// A plan and the splits that are finished. Cheap to copy.
struct Run {
  std::shared_ptr<const Plan> plan;
  std::vector<std::shared_ptr<const SplitResult>> splits = {};

  [[nodiscard]] int finished() const { return static_cast<int>(splits.size()); }
  [[nodiscard]] bool isComplete() const { return finished() == plan->splits; }
  [[nodiscard]] const Trial& trial(int cell, int split) const { return splits[split]->at(cell); }
};

}  // namespace loupe
