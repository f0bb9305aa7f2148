#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/base/parameter.h"

namespace loupe {

/// Keeps keys in the order in which they were written.
using Json = nlohmann::ordered_json;

/// An object with a member for each parameter.
[[nodiscard]] Json toJson(const Parameters& parameters);

/// Sets the parameters that the object names. Throws InputError, naming the key and the allowed values.
void setFromJson(const Parameters& parameters, const Json& object);

/// Indented text with a final newline. Bytes that are not UTF-8, as file names can hold, become U+FFFD.
[[nodiscard]] std::string toText(const Json& json);

}  // namespace loupe
