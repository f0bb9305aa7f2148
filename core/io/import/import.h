#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/data/dataset.h"

namespace loupe {

/// In place of a path: the built-in synthetic faces.
inline constexpr std::string_view kDemoSource = "demo";

struct ImportOptions {
  std::optional<Size> size;        ///< The working size; by default 32 px high, in the images' proportions.
  std::optional<Size> storedSize;  ///< Of the images in a matrix file, where it is not evident.
  std::string eyes;                ///< An eye file, "auto", or empty for images that are already cropped.

  bool operator==(const ImportOptions&) const = default;
};

/// A file or face, and what is the matter with it.
struct Finding {
  std::string path;
  std::string reason;
};

struct ImportReport {
  std::vector<Finding> skipped;
  std::vector<Finding> warnings;
  std::vector<FaceIndices> duplicates;
};

struct ImportResult {
  Dataset dataset;
  ImportReport report;
};

/// Opens a dataset in any supported form. Throws InputError when it holds no usable image.
[[nodiscard]] ImportResult importDataset(const std::filesystem::path& source, const ImportOptions& options = {},
                                         const Progress& progress = {});

}  // namespace loupe
