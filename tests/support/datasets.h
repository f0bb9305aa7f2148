#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>

namespace loupe::testing {

/// A real dataset below FACELOUPE_DATASETS, or nothing when that is not set; the caller then skips.
inline std::optional<std::filesystem::path> realDataset(const std::filesystem::path& name) {
  const char* folder = std::getenv("FACELOUPE_DATASETS");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return folder / name;
}

}  // namespace loupe::testing
