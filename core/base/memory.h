#pragma once

#include <string_view>

namespace loupe {

/// Throws InputError, with the remedy, when a job such as "training on 9 images" needs more than the machine has.
void requireMemory(double bytes, std::string_view job, std::string_view remedy);

}  // namespace loupe
