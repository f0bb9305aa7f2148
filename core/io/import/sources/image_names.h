#pragma once

#include <string>
#include <string_view>

namespace loupe {

/// The name without a final .png, .JPG or the like. "subject01.happy" has no such extension.
[[nodiscard]] std::string_view withoutImageExtension(std::string_view name);

[[nodiscard]] inline bool hasImageExtension(std::string_view name) { return withoutImageExtension(name) != name; }

/// Whether a file or folder is one that systems keep for themselves, often with thumbnails of the real images.
[[nodiscard]] bool isHiddenName(std::string_view name);
inline constexpr std::string_view kHiddenReason = "a hidden or system file";

/// A file name as text that can be shown and saved, and still tells names apart: bytes that are not UTF-8 are taken
/// as Latin-1.
[[nodiscard]] std::string nameAsText(const std::string& name);

/// In Unicode's composed form, so that "Zoë" is one name whether a Mac or another system spelled it.
[[nodiscard]] std::string composed(const std::string& name);

/// Equal for names that differ only in letter case, spacing or the punctuation around them.
[[nodiscard]] std::string looseSpelling(const std::string& name);

}  // namespace loupe
