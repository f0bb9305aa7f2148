#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/io/import/naming.h"
#include "core/io/import/scan.h"

namespace loupe {

struct ImportReport {
  std::vector<Finding> skipped;
  std::vector<Finding> warnings;
  std::vector<FaceIndices> duplicates;
  std::vector<std::string> notes;  ///< What was decided for the user, such as to crop.
};

struct ImportResult {
  Dataset dataset;  ///< Its faces are in the source's order, and its subjects in natural order.
  ImportReport report;
  std::optional<NamingRule> naming = {};  ///< Nothing when the source states the labels.
  std::filesystem::path source = {};
  ImportOptions options = {};
  Scan scan = {};

  /// What the item looks like at the working size, also when it is left out.
  [[nodiscard]] const Image& pictureOf(const ImportItem& item) const {
    return item.face >= 0 ? dataset.faces[item.face].image : item.scanned.image;
  }
};

/// Throws InputError for options that no source could be opened with.
void checkImportOptions(const ImportOptions& options);

/// Opens a dataset in any supported form (docs/datasets.md). Throws InputError when it holds no usable image.
/// With the `previous` result for the same source, only what the options change is done again.
[[nodiscard]] ImportResult importDataset(const std::filesystem::path& source, const ImportOptions& options = {},
                                         const Progress& progress = {}, const ImportResult* previous = nullptr);

}  // namespace loupe
