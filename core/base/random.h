#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace loupe {

using Seed = std::uint64_t;

/// Seeded numbers (SplitMix64) that are the same on every platform, which the standard distributions are not.
class Random {
 public:
  explicit Random(Seed seed) : state_(seed) {}
  /// An independent stream for each path, such as {seed, split, probe}, so results do not depend on threads.
  Random(std::initializer_list<Seed> path);

  Seed next();
  /// Uniform in [low, high).
  double uniform(double low = 0, double high = 1);
  /// Uniform in [0, count).
  int below(int count);
  /// Standard normal.
  double normal();

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  Seed state_ = 0;
};

}  // namespace loupe
