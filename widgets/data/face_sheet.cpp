#include "widgets/data/face_sheet.h"

#include <QObject>
#include <array>
#include <map>
#include <unordered_map>

#include "core/base/csv.h"
#include "core/io/import/cropping/median.h"
#include "core/io/import/review.h"
#include "core/io/import/sources/natural_order.h"

namespace loupe {
namespace {

std::vector<SheetCell> cellsOf(const Loaded& loaded) {
  const ImportResult& imported = loaded.imported;
  const ImportEdits& edits = loaded.options.edits;
  std::vector<SheetCell> cells;
  for (const ImportItem& item : imported.scan.items) {
    const std::string& name = item.entry.name;
    cells.push_back({&item, &imported.pictureOf(item), &item.entry.origin, &item.subject, item.face,
                     item.face < 0 ? FaceRole::LeftOut : FaceRole::Unused,
                     edits.crops.contains(name) || edits.labels.contains(name)});
  }
  if (!loaded.savedModel) return cells;
  for (const Face& face : loaded.dataset().faces) {
    cells.push_back(
        {nullptr, &face.image, &face.origin, &loaded.dataset().subjects[face.subject], static_cast<int>(cells.size())});
  }
  return cells;
}

void markRoles(std::vector<SheetCell>& cells, const Divided& divided) {
  std::vector<FaceRole> roles(divided.dataset().faces.size());
  for (const int face : divided.split.gallery) roles[face] = FaceRole::Gallery;
  for (const int face : divided.split.training) roles[face] = FaceRole::Training;
  for (const int face : divided.split.probes) roles[face] = FaceRole::Probe;
  for (SheetCell& cell : cells) {
    if (cell.face >= 0) cell.role = roles[cell.face];
  }
}

/// The importers' messages name flags of the command line; this names the page's controls instead.
QString inPageWords(const std::string& message) {
  static const std::array words = {
      std::pair{"--eyes none", QObject::tr("“Cropping: None”")},
      std::pair{"--eyes FILE", QObject::tr("an eye file")},
      std::pair{"--stored-size", QObject::tr("“Stored size”")},
      std::pair{"--run-length", QObject::tr("“Images a subject”")},
      std::pair{"--naming", QObject::tr("“Subjects by”")},
      std::pair{"them on the Data page", QObject::tr("them")},
  };
  QString text = QString::fromStdString(message);
  for (const auto& [flag, control] : words) text.replace(flag, control);
  return text;
}

/// The median.
int usualImagesPerSubject(const std::vector<SheetCell>& cells) {
  std::unordered_map<std::string_view, int> images;
  for (const SheetCell& cell : cells) ++images[*cell.subject];
  std::vector<double> counts;
  for (const auto& [subject, count] : images) counts.push_back(count);
  return static_cast<int>(median(std::move(counts)));
}

void writeReport(FaceSheet& sheet) {
  const ImportResult& imported = sheet.loaded->imported;
  std::unordered_map<std::string_view, int> cellOfOrigin;
  for (int i = 0; i < std::ssize(sheet.cells); ++i) cellOfOrigin.try_emplace(*sheet.cells[i].origin, i);
  const std::string folder = (imported.source / "").string();
  const auto shortName = [&folder](const std::string& path) {
    return QString::fromStdString(path.starts_with(folder) ? path.substr(folder.size())
                                                           : std::filesystem::path(path).filename().string());
  };
  const auto add = [&](const QString& kind, const std::string& path, QString reason) {
    if (!imported.source.empty()) reason.remove(QString::fromStdString(folder));
    const auto found = cellOfOrigin.find(path);
    const int cell = found == cellOfOrigin.end() ? -1 : found->second;
    sheet.report.push_back({kind, cell < 0 ? shortName(path) : nameOf(sheet.cells[cell]), reason, cell});
    if (cell >= 0) sheet.cells[cell].findings += (sheet.cells[cell].findings.isEmpty() ? "" : "\n") + reason;
  };

  for (const std::string& note : imported.report.notes) add(QObject::tr("Note"), {}, inPageWords(note));
  for (const auto& [path, reason] : imported.report.warnings) add(QObject::tr("Warning"), path, inPageWords(reason));
  for (const auto& [path, reason] : imported.report.skipped) add(QObject::tr("Skipped"), path, inPageWords(reason));
  for (const FaceIndices& group : imported.report.duplicates) {
    const QString first = nameOf(sheet.cells[cellOfOrigin.at(imported.dataset.faces[group.front()].origin)]);
    for (const int face : std::span(group).subspan(1)) {
      add(QObject::tr("Duplicate"), imported.dataset.faces[face].origin, QObject::tr("identical to %1").arg(first));
    }
  }
}

bool passes(const SheetCell& cell, SheetFilter filter) {
  if (filter == SheetFilter::Flagged) return cell.corrected || !cell.findings.isEmpty();
  return filter == SheetFilter::Everything || cell.role == FaceRole::LeftOut;
}

std::vector<SheetGroup> groupsOf(const std::vector<SheetCell>& cells, SheetFilter filter) {
  std::map<std::string_view, std::vector<int>, decltype(&naturalLess)> members(naturalLess);
  for (int i = 0; i < std::ssize(cells); ++i) {
    if (passes(cells[i], filter)) members[*cells[i].subject].push_back(i);
  }
  std::vector<SheetGroup> groups;
  groups.reserve(members.size());
  for (auto& [subject, indices] : members) {
    groups.push_back({subject.empty() ? QObject::tr("(no subject)") : QString::fromUtf8(subject), std::move(indices)});
  }
  return groups;
}

}  // namespace

FaceSheet makeFaceSheet(std::shared_ptr<const Loaded> loaded, std::shared_ptr<const Divided> divided,
                        SheetFilter filter) {
  FaceSheet sheet{std::move(loaded), std::move(divided), filter};
  const Dataset& dataset = sheet.loaded->dataset();
  sheet.cells = cellsOf(*sheet.loaded);
  sheet.contents = QString::fromStdString(describeContents(dataset));
  if (sheet.divided) {
    markRoles(sheet.cells, *sheet.divided);
    if (!sheet.loaded->savedModel)
      sheet.contents += ", " + QString::fromStdString(nameOf(sheet.divided->options, dataset));
  }
  writeReport(sheet);
  sheet.groups = groupsOf(sheet.cells, filter);
  sheet.usualImagesPerSubject = usualImagesPerSubject(sheet.cells);
  std::vector<std::string> names;
  for (const ImportItem& item : sheet.loaded->imported.scan.items) names.push_back(item.entry.name);
  sheet.namingRules = namingRulesFor(names);
  return sheet;
}

std::string toCsv(const FaceSheet& sheet) {
  CsvWriter csv;
  for (const char* heading : {"path", "label", "role", "findings"}) csv << heading;
  csv.endRow();
  for (const SheetCell& cell : sheet.cells) {
    (csv << nameOf(cell).toStdString() << *cell.subject << nameOf(cell.role).toStdString()
         << cell.findings.toStdString())
        .endRow();
  }
  return csv.text();
}

QString nameOf(FaceRole role) {
  switch (role) {
    case FaceRole::Training:
      return QObject::tr("Training");
    case FaceRole::Gallery:
      return QObject::tr("Gallery");
    case FaceRole::Probe:
      return QObject::tr("Probe");
    case FaceRole::LeftOut:
      return QObject::tr("Left out");
    case FaceRole::Unused:
      break;
  }
  return QObject::tr("Not in the split");
}

QString nameOf(const SheetCell& cell) {
  return QString::fromStdString(cell.item != nullptr ? cell.item->entry.name : *cell.origin);
}

}  // namespace loupe
