#pragma once

#include <vector>

#include "widgets/inspect/attempt.h"

namespace loupe {

/// Past this many probes, an evenly spaced sample of them is surveyed.
inline constexpr int kMostSurveyedProbes = 400;

/// How one recovery method fares when every probe is perturbed as the inspected one is.
struct Survey {
  std::shared_ptr<const Trained> trained;
  Setup setup;
  FaceIndices probes = {};
  std::vector<Recovery> recoveries = {};         ///< Only what matching needs of them.
  std::vector<int> answers = {};                 ///< The subject given to each probe; -1 for "unknown".
  std::vector<double> accuracyByDimension = {};  ///< Percent, by distance in the first 1, 2, ... columns of W.

  [[nodiscard]] int rightCount() const;
  /// Nothing for a face that was not surveyed.
  [[nodiscard]] std::optional<bool> isRight(int face) const;
};
using SharedSurvey = std::shared_ptr<const Survey>;

/// The part of setupFor(method, setup) that a survey depends on.
[[nodiscard]] Setup surveySetup(RecoveryMethod method, const Setup& setup);

/// The recoveries of an `earlier` survey are used again if only W has changed. A refused recovery surveys no probe.
[[nodiscard]] Survey makeSurvey(std::shared_ptr<const Trained> trained, const Setup& setup, const Survey* earlier,
                                const Progress& progress);

/// The next probe after the setup's, going round, that is matched wrongly without recovery.
[[nodiscard]] std::optional<int> findPlainFailure(const Trained& trained, const Setup& setup, const Progress& progress);

}  // namespace loupe
