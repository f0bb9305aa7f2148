#pragma once

#include <string>
#include <vector>

namespace loupe {

/// "a, b or c", for messages that list the allowed values.
[[nodiscard]] std::string listAlternatives(const std::vector<std::string>& words);

}  // namespace loupe
