#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/data/dataset.h"
#include "core/io/import/catalog.h"
#include "core/io/import/import_options.h"

namespace loupe {

/// In place of a path: the built-in synthetic faces.
inline constexpr std::string_view kDemoSource = "demo";

struct ImportReport {
  std::vector<Finding> skipped;
  std::vector<Finding> warnings;
  std::vector<FaceIndices> duplicates;
  std::vector<std::string> notes;  ///< What was decided for the user, such as to crop.
};

struct ImportResult {
  Dataset dataset;
  ImportReport report;
};

/// Opens a dataset in any supported form. Throws InputError when it holds no usable image.
/// With the `previous` result for the same source, only what the options change is done again.
[[nodiscard]] ImportResult importDataset(const std::filesystem::path& source, const ImportOptions& options = {},
                                         const Progress& progress = {}, const ImportResult* previous = nullptr);

}  // namespace loupe
