#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <span>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/import/sources/catalog.h"
#include "core/io/import/sources/image_names.h"
#include "core/io/import/sources/text_table.h"

namespace loupe {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kRowsSampled = 200;

/// The file that a cell names. A path from another machine loses its leading folders until it is found by the list.
std::optional<fs::path> fileNamedBy(QString cell, const fs::path& folder) {
  constexpr qsizetype kLongestPath = 4096;
  if (cell.size() > kLongestPath) return std::nullopt;
  cell.replace('\\', '/');
  const bool absolute = cell.startsWith('/') || cell.mid(1, 2) == ":/";
  for (; !cell.isEmpty(); cell = absolute ? cell.section('/', 1) : QString()) {
    std::error_code error;
    if (fs::path file = folder / cell.toStdString(); is_regular_file(file, error)) return file;
  }
  return std::nullopt;
}

/// The column that names the most files.
std::optional<qsizetype> pathColumnOf(std::span<const TextRow> rows, const fs::path& folder) {
  std::map<qsizetype, int> files;
  for (std::size_t i = 0; i < rows.size(); i += 1 + rows.size() / kRowsSampled) {
    for (qsizetype column = 0; column < rows[i].cells.size(); ++column) {
      if (fileNamedBy(rows[i].cells[column], folder)) ++files[column];
    }
  }
  if (files.empty()) return std::nullopt;
  return std::ranges::max_element(files, {}, [](const auto& count) { return count.second; })->first;
}

std::optional<qsizetype> labelColumnNamedIn(std::span<const TextRow> heading, qsizetype pathColumn) {
  for (const char* word : {"label", "subject|person|identity", "class", "name|^id$"}) {
    const QRegularExpression pattern(word, QRegularExpression::CaseInsensitiveOption);
    for (const TextRow& row : std::views::reverse(heading)) {
      for (qsizetype column = 0; row.cells.size() > pathColumn && column < row.cells.size(); ++column) {
        if (column != pathColumn && row.cells[column].contains(pattern)) return column;
      }
    }
  }
  return std::nullopt;
}

/// The columns beside the paths that most rows fill.
std::vector<qsizetype> otherColumnsOf(std::span<const TextRow> rows, qsizetype pathColumn) {
  std::map<qsizetype, std::size_t> filled;
  for (const TextRow& row : rows) {
    for (qsizetype column = 0; column < row.cells.size(); ++column) filled[column] += !row.cells[column].isEmpty();
  }
  std::vector<qsizetype> columns;
  for (const auto& [column, count] : filled) {
    if (column != pathColumn && 2 * count >= rows.size()) columns.push_back(column);
  }
  return columns;
}

bool isComment(const QString& cell) { return cell.startsWith('#'); }

/// An unquoted "Anna Lee" or "Lee, Anna" spills into the next cell, and its first word may be another's name too.
void refuseSpilledLabels(std::span<const TextRow> heading, std::span<const TextRow> rows, qsizetype labelColumn,
                         const fs::path& list) {
  if (!heading.empty() && heading.back().cells.size() > labelColumn + 1) return;
  for (const TextRow& row : rows) {
    const QString next = row.cells.value(labelColumn + 1);
    if (next.isEmpty() || isComment(next) || isComment(row.cells.front())) continue;
    throw InputError(fmt::format(
        R"({}: in line {}, "{}" may belong to the label "{}"; put the whole label in quotes, or name each column in a )"
        "header row",
        list.string(), row.line, next.toStdString(), row.cells[labelColumn].toStdString()));
  }
}

/// Nothing for a list of paths alone.
std::optional<qsizetype> labelColumnOf(std::span<const TextRow> heading, std::span<const TextRow> rows,
                                       qsizetype pathColumn, const fs::path& list) {
  const std::vector<qsizetype> others = otherColumnsOf(rows, pathColumn);
  if (others.size() == 1) {
    if (others.front() > pathColumn) refuseSpilledLabels(heading, rows, others.front(), list);
    return others.front();
  }
  if (const auto named = labelColumnNamedIn(heading, pathColumn); named || others.empty()) return named;
  throw InputError(fmt::format(
      R"({}: it has {} columns beside the paths; add a header row that calls one "label". An eye file goes with --eyes)",
      list.string(), others.size()));
}

}  // namespace

Catalog catalogList(const std::filesystem::path& list) {
  const std::vector<TextRow> table = readTextTable(list);
  if (table.empty()) throw InputError(list.string() + ": it is empty");
  const fs::path folder = list.parent_path();
  const std::optional<qsizetype> pathColumn = pathColumnOf(table, folder);
  if (!pathColumn) {
    throw InputError(list.string() + ": no row names a file that exists; paths are taken from the list's own folder");
  }
  const auto firstImage = std::ranges::find_if(table, [&](const TextRow& row) {
    const QString path = row.cells.value(*pathColumn);
    return !isComment(path) && (hasImageExtension(path.toStdString()) || fileNamedBy(path, folder));
  });
  const std::span heading(table.begin(), firstImage);
  const std::span rows(firstImage, table.end());
  const std::optional<qsizetype> labelColumn = labelColumnOf(heading, rows, *pathColumn, list);

  Catalog catalog{.labelled = labelColumn.has_value()};
  if (!heading.empty()) {
    catalog.notes.push_back(fmt::format("The list's heading ends at line {}.", heading.back().line));
  }
  std::set<std::string> names;
  for (const TextRow& row : rows) {
    const QString path = row.cells.value(*pathColumn);
    const std::string label = labelColumn ? row.cells.value(*labelColumn).toStdString() : "";
    if (const auto file = fileNamedBy(path, folder)) {
      std::string name = QString(path).replace('\\', '/').toStdString();
      if (!names.insert(name).second) name += fmt::format(" (line {})", row.line);
      catalog.entries.push_back({name, file->string(), fileLoader(*file), label});
    } else if (!isComment(row.cells.front())) {
      catalog.skipped.push_back({path.isEmpty() ? list.string() : (folder / path.toStdString()).string(),
                                 fmt::format("line {} of the list names no file that exists", row.line)});
    }
  }
  return catalog;
}

}  // namespace loupe
