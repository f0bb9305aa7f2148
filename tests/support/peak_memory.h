#pragma once

#include <sys/resource.h>

namespace loupe::testing {

/// The most that this process has held so far, so run a benchmark alone to read its own.
inline double peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace loupe::testing
