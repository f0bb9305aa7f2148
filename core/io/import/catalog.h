#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/io/import/photo.h"

namespace loupe {

/// A file or face, and what is the matter with it.
struct Finding {
  std::string path;
  std::string reason;
};

/// Something in a source that may be an image.
struct CatalogEntry {
  std::string name;    ///< Unique in the source, and the same wherever the source is moved: a relative path or a row.
  std::string origin;  ///< See Face::origin.
  PhotoLoader load;
  std::string label = {};  ///< Empty unless the source states it.
};

/// What a source holds, before any image is decoded.
struct Catalog {
  std::vector<CatalogEntry> entries;
  bool labelled = false;  ///< Whether the source states labels; otherwise they follow from the names.
  std::vector<Finding> skipped;
  std::vector<Finding> warnings;
  std::vector<std::string> notes;
  std::vector<Size> storedSizes;  ///< Of a matrix file: the sizes that its images could have, the chosen one first.
};

/// Whether a file or folder is one that systems keep for themselves, often with thumbnails of the real images.
[[nodiscard]] bool isHiddenName(std::string_view name);
inline constexpr std::string_view kHiddenReason = "a hidden or system file";

/// Every file below a folder, in natural order. Links are followed, but no folder is entered twice.
[[nodiscard]] Catalog catalogFolder(const std::filesystem::path& folder, const Progress& progress = {});

/// Every file of a zip or tar archive, in natural order. Their names are never used as paths.
[[nodiscard]] Catalog catalogArchive(const std::filesystem::path& archive, const Progress& progress = {});
[[nodiscard]] bool isArchive(const std::filesystem::path& file);

/// The rows of a list of paths and labels. Paths are relative to the list.
[[nodiscard]] Catalog catalogList(const std::filesystem::path& list);

/// The images of a MAT file. Throws UnknownStoredSize when their size is neither given nor evident.
[[nodiscard]] Catalog catalogMatrix(const std::filesystem::path& file, std::optional<Size> storedSize);

}  // namespace loupe
