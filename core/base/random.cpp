#include "core/base/random.h"

#include <cmath>
#include <numbers>

namespace loupe {

Random::Random(std::initializer_list<Seed> path) {
  for (const Seed step : path) state_ = next() ^ step;
  state_ = next();
}

Seed Random::next() {
  Seed bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

double Random::uniform(double low, double high) {
  return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
}

int Random::below(int count) { return static_cast<int>(uniform() * count); }

double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

}  // namespace loupe
