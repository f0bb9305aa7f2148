#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/experiment/results.h"
#include "core/experiment/statistics.h"

namespace loupe {

/// Whether a probe counts as failed.
using FailureTest = std::function<bool(const Trial&, const Outcome&)>;

[[nodiscard]] FailureTest beyondRank(int rank);
/// A method without dimensions has the same answer at each.
[[nodiscard]] FailureTest wrongAtDimension(int dimension);
/// Rejected at the threshold of falseAcceptRates()[rate].
[[nodiscard]] FailureTest rejectedAt(std::size_t rate);

/// The percentage of a cell's probes that do not fail, over the finished splits.
[[nodiscard]] Estimate passRate(const Run& run, int cell, const FailureTest& fails);

/// The accuracy in 1, 2, ... dimensions, as far as every split has them.
[[nodiscard]] std::vector<Estimate> accuracyByDimension(const Run& run, int cell);

/// The absolute error in the part of the pose that a measure other than the accuracy names.
[[nodiscard]] double poseError(Measure measure, const Pose& applied, const Pose& estimate);

/// One cell over the finished splits.
struct CellSummary {
  Estimate accuracy;    ///< Percent, in the dimension chosen without the probes.
  Estimate bestOnTest;  ///< The papers' figure: on each split, in the dimension that does best on its probes.
  Estimate measured;    ///< What the cell's Measure names.
  Estimate difference;  ///< Of `measured` from the baseline's, split by split; NaN for the baseline itself.
  Estimate dimension;   ///< NaN for methods without dimensions.
  Estimate milliseconds;
  Estimate maskOverlap;  ///< NaN without occlusion or without recovery.
  int probes = 0;
};

[[nodiscard]] CellSummary summarizeCell(const Run& run, int cell);
/// A summary for each cell.
[[nodiscard]] std::vector<CellSummary> summarize(const Run& run);

/// What the user should know about how the run went, each said once.
[[nodiscard]] std::vector<std::string> notesOf(const Run& run);

}  // namespace loupe
