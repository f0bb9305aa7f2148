#pragma once

#include <string>
#include <string_view>

#include "core/io/parameter_json.h"

namespace loupe {

/// JSON that people write: comments are allowed, a key that occurs twice is not. Throws InputError, naming the line.
[[nodiscard]] Json parseWrittenJson(std::string_view text);

/// JSON for people to edit: whatever fits on a line stays on one.
[[nodiscard]] std::string compactText(const Json& json);

}  // namespace loupe
