#pragma once

#include <vector>

#include "core/io/parameter_json.h"
#include "core/io/project/document.h"

namespace loupe {

// A key that is left out keeps its default. The readers throw InputError, or Json::exception for a wrong type.

[[nodiscard]] Json toJson(Setup setup);
[[nodiscard]] Setup setupFromJson(const Json& object);

[[nodiscard]] Json toJson(const std::vector<Scene>& scenes);
[[nodiscard]] std::vector<Scene> scenesFromJson(const Json& array);

/// Throws InputError unless this is an object with no other keys than these, so that a misspelt one is not ignored.
void checkMembers(const Json& object, const std::vector<std::string>& keys);

/// The text under a key, or `otherwise` if there is none. Throws InputError, naming the key, if it is no text.
[[nodiscard]] std::string textOf(const Json& object, const std::string& key, const std::string& otherwise = {});

}  // namespace loupe
