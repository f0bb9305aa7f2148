#include "core/experiment/statistics.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace loupe {
namespace {

/// P(|T| < t) for t = sqrt(degrees) tan(angle), as a finite sum (Abramowitz and Stegun, 26.7.3 and 26.7.4).
double centralProbability(double angle, int degrees) {
  const double cosine = std::cos(angle);
  const bool odd = degrees % 2 == 1;
  double sum = 0;
  double term = odd ? cosine : 1;
  for (int power = odd ? 1 : 0; power <= degrees - 2; power += 2) {
    sum += term;
    term *= cosine * cosine * (power + 1) / (power + 2);
  }
  return odd ? 2 / std::numbers::pi * (angle + std::sin(angle) * sum) : std::sin(angle) * sum;
}

}  // namespace

double studentQuantile(int degreesOfFreedom) {
  double low = 0;
  double high = std::numbers::pi / 2;
  for (int halving = 0; halving < 40; ++halving) {
    const double middle = std::midpoint(low, high);
    (centralProbability(middle, degreesOfFreedom) < 0.95 ? low : high) = middle;
  }
  return std::sqrt(degreesOfFreedom) * std::tan(low);
}

Estimate estimateMean(std::span<const double> values) {
  const int count = static_cast<int>(values.size());
  if (count == 0) return {};
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  if (count == 1) return {.mean = mean};
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, studentQuantile(count - 1) * std::sqrt(squares / (count - 1) / count)};
}

}  // namespace loupe
