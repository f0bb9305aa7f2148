#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/base/progress.h"

namespace loupe {

/// Runs body(0) to body(count - 1) on the shared thread pool. Calls may nest. The first exception is passed on.
void parallelFor(std::ptrdiff_t count, const std::function<void(std::ptrdiff_t)>& body);

/// The same, reporting each finished item as `stage` and stopping when cancelled.
void parallelFor(std::ptrdiff_t count, const Progress& progress, std::string_view stage,
                 const std::function<void(std::ptrdiff_t)>& body);

/// The results of make(0) to make(count - 1), in order.
template <typename Make>
[[nodiscard]] auto parallelMap(std::ptrdiff_t count, const Progress& progress, std::string_view stage, Make make) {
  using Result = std::invoke_result_t<Make, std::ptrdiff_t>;
  static_assert(!std::is_same_v<Result, bool>, "threads cannot share a std::vector<bool>");
  std::vector<Result> results(count);
  parallelFor(count, progress, stage, [&](std::ptrdiff_t i) { results[i] = make(i); });
  return results;
}

/// Runs `work` with at most `threads` threads; 0 means all cores.
void withThreads(int threads, const std::function<void()>& work);

}  // namespace loupe
