#pragma once

#include <QString>
#include <memory>
#include <vector>

#include "core/io/project/results.h"

namespace loupe {

enum class FaceRole { Unused, Training, Gallery, Probe, LeftOut };

/// One image on the Data page. Its position among the cells stays the same through every correction.
struct SheetCell {
  const ImportItem* item = nullptr;  ///< Null for the gallery of a saved model, which cannot be corrected.
  const Image* picture = nullptr;
  const std::string* origin = nullptr;
  const std::string* subject = nullptr;
  int face = -1;  ///< In the dataset.
  FaceRole role = FaceRole::Unused;
  bool corrected = false;
  QString findings = {};  ///< What the report says of it, a line each.
};

struct SheetGroup {
  QString subject;
  std::vector<int> cells;
};

struct ReportLine {
  QString kind;
  QString file;
  QString reason;
  int cell = -1;
};

enum class SheetFilter { Everything, Flagged, LeftOut };

/// All that the Data page shows of a dataset, made in the background.
struct FaceSheet {
  std::shared_ptr<const Loaded> loaded;    ///< Owns what the cells point to.
  std::shared_ptr<const Divided> divided;  ///< Null while there is no split of `loaded`.
  SheetFilter filter = SheetFilter::Everything;
  std::vector<SheetCell> cells;
  std::vector<SheetGroup> groups;  ///< Of the cells that pass the filter.
  std::vector<ReportLine> report;
  std::vector<NamingRule> namingRules;
  QString contents;
  int usualImagesPerSubject = 1;  ///< Whatever the filter.
};

[[nodiscard]] FaceSheet makeFaceSheet(std::shared_ptr<const Loaded> loaded, std::shared_ptr<const Divided> divided,
                                      SheetFilter filter);

/// A row an image: its name, subject, role and findings.
[[nodiscard]] std::string toCsv(const FaceSheet& sheet);

[[nodiscard]] QString nameOf(FaceRole role);
/// Its name within the source.
[[nodiscard]] QString nameOf(const SheetCell& cell);

}  // namespace loupe
