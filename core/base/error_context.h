#pragma once

#include <string>

#include "core/base/error.h"

namespace loupe {

/// Runs `work`, and puts the place in front of the message of any InputError from it.
template <typename Work>
auto withContext(const std::string& place, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  }
}

}  // namespace loupe
