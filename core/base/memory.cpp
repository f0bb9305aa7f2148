#include "core/base/memory.h"

#include <fmt/core.h>
#include <unistd.h>

#include "core/base/error.h"

namespace loupe {

void requireMemory(double bytes, std::string_view job, std::string_view remedy) {
  const double memory = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (bytes <= memory) return;
  throw InputError(fmt::format("{} needs about {:.0f} GB, and this machine has {:.0f} GB; {}", job, bytes / 1e9,
                               memory / 1e9, remedy));
}

}  // namespace loupe
