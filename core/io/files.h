#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace loupe {

/// The whole file. Throws InputError, naming it, when it cannot be read or holds more than `limit` bytes.
[[nodiscard]] std::string readFile(const std::filesystem::path& path, std::uintmax_t limit);

/// Replaces the file atomically: a failure or a kill leaves the old one whole. Throws InputError, naming it.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

/// Makes the folder and its parents. Throws InputError, naming it.
void makeFolder(const std::filesystem::path& path);

}  // namespace loupe
