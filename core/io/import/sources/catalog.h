#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/image/eyes.h"
#include "core/io/import/sources/photo.h"
#include "core/io/import/sources/stored_size.h"

namespace loupe {

struct ImportOptions;

/// In place of a path: the built-in synthetic faces.
inline constexpr std::string_view kDemoSource = "demo";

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
  std::string label = {};              ///< Empty unless the source states it.
  std::optional<Eyes> knownEyes = {};  ///< Where the source states them.
};

/// What a source holds, before any image is decoded.
struct Catalog {
  std::string name;
  std::vector<CatalogEntry> entries;
  bool labelled = false;        ///< Whether the source states labels; otherwise they follow from the names.
  bool labelledByRuns = false;  ///< Whether they follow from ImportOptions::runLength, given or inferred.
  std::vector<SizeCandidate> sizeCandidates;  ///< Of a matrix file.
  std::vector<Finding> skipped;
  std::vector<Finding> warnings;
  std::vector<std::string> notes;
};

/// Every file below a folder, in natural order. Links are followed, but no folder is entered twice.
[[nodiscard]] Catalog catalogFolder(const std::filesystem::path& folder, const Progress& progress = {});

/// Every image of a zip or tar archive, in natural order.
[[nodiscard]] Catalog catalogArchive(const std::filesystem::path& archive, const Progress& progress = {});
[[nodiscard]] bool isArchive(const std::filesystem::path& file);

/// The rows of a list of paths and labels, in its order. Paths are relative to the list.
[[nodiscard]] Catalog catalogList(const std::filesystem::path& list);

/// The images of a MAT file, in its order. Throws UnknownStoredSize when their size is neither given nor evident.
[[nodiscard]] Catalog catalogMatrix(const std::filesystem::path& file, const ImportOptions& options);

}  // namespace loupe
