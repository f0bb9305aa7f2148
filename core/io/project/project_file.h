#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/io/project/document.h"

namespace loupe {

inline constexpr std::string_view kProjectExtension = ".faceloupe";

/// A document as it is saved (docs/project-file.md).
struct Project {
  Document document;
  std::string datasetHash = {};  ///< The savedHash of the imported faces; empty if it was not known.
  std::string page = "inspect";
  std::filesystem::path unsavedWorkOf = {};  ///< In a recovery file: the project that was open.

  bool operator==(const Project&) const = default;
};

/// By the file's name.
[[nodiscard]] bool isProjectFile(const std::filesystem::path& path);

/// Saves atomically. Throws InputError.
void saveProject(const std::filesystem::path& path, const Project& project);

/// What the project refers to is looked for where it lay relative to the project, then where it lay outright; the
/// paths come back absolute. Throws InputError for a damaged, foreign or newer file.
[[nodiscard]] Project loadProject(const std::filesystem::path& path);

}  // namespace loupe
