#pragma once

#include <limits>
#include <span>

namespace loupe {

/// A mean over splits, with the half-width of its 95 % interval. Either is NaN where the values are too few.
struct Estimate {
  double mean = std::numeric_limits<double>::quiet_NaN();
  double margin = std::numeric_limits<double>::quiet_NaN();
};

/// Student's interval. For a paired difference, pass the differences.
[[nodiscard]] Estimate estimateMean(std::span<const double> values);

/// The t for which P(|T| < t) = 0.95.
[[nodiscard]] double studentQuantile(int degreesOfFreedom);

}  // namespace loupe
