#pragma once

#include "core/chart/chart.h"
#include "widgets/inspect/survey.h"

namespace loupe {

/// The distance from the probe to each subject (Yan et al., Fig. 1); with many subjects, to the nearest and the true
/// one.
[[nodiscard]] Chart distanceChart(const Attempt& attempt);

/// Accuracy against dimension for each survey that is not null.
[[nodiscard]] Chart dimensionChart(const PerMethod<SharedSurvey>& surveys);

/// How many probes each of those surveys got right, in words.
[[nodiscard]] std::string tallyOf(const PerMethod<SharedSurvey>& surveys);

}  // namespace loupe
