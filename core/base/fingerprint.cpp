#include "core/base/fingerprint.h"

#include <cmath>

#include <fmt/core.h>

namespace loupe {

Fingerprint& Fingerprint::addGreys(std::span<const float> greys) {
  for (const float grey : greys) add(std::lrint(grey * 255));
  return *this;
}

std::string Fingerprint::text() const { return fmt::format("{:016x}", value_); }

}  // namespace loupe
