#include "core/io/import/cropping/eye_file.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/import/cropping/median.h"
#include "core/io/import/sources/image_names.h"
#include "core/io/import/sources/text_table.h"

namespace loupe {
namespace {

/// Which cells hold what.
struct EyeColumns {
  std::optional<qsizetype> name;
  std::array<qsizetype, 4> coordinates;  ///< x1, y1, x2, y2
};

/// Reads a header such as "file, x1, y1, x2, y2" or "lefteye_x lefteye_y righteye_x righteye_y nose_x nose_y".
std::optional<EyeColumns> columnsNamedBy(const QStringList& header) {
  static const QRegularExpression filler(R"(left|right|eye|px|pixels?|[lre\d\W_])");
  static const QRegularExpression nameWord("path|file|image|img|photo");
  EyeColumns columns;
  std::vector<qsizetype> xs;
  std::vector<qsizetype> ys;
  for (qsizetype i = 0; i < header.size(); ++i) {
    const QString axis = header[i].toLower().remove(filler);
    if (axis == "x") xs.push_back(i);
    if (axis == "y") ys.push_back(i);
    if (!columns.name && header[i].toLower().contains(nameWord)) columns.name = i;
  }
  if (xs.size() < 2 || ys.size() < 2) return std::nullopt;
  columns.coordinates = {xs[0], ys[0], xs[1], ys[1]};
  return columns;
}

bool isNumber(const QString& cell) { return numberIn(cell).has_value(); }

/// The first cell that is neither empty nor a number; the first of all where images are known by number.
qsizetype nameColumnOf(const QStringList& cells) {
  const auto name = std::ranges::find_if(cells, [](const QString& cell) { return !cell.isEmpty() && !numberIn(cell); });
  return name == cells.end() ? 0 : name - cells.begin();
}

std::optional<EyeFile::Row> readEyeRow(const TextRow& row, const std::optional<EyeColumns>& header) {
  const QStringList& cells = row.cells;
  const qsizetype name = header && header->name ? *header->name : nameColumnOf(cells);
  std::array<qsizetype, 4> columns{};
  if (header) {
    columns = header->coordinates;
    if (std::ranges::count(columns, name) > 0) {  // The header leaves out the names' column.
      for (qsizetype& column : columns) ++column;
    }
  } else {
    qsizetype first = name + 1;
    while (first + 4 < cells.size() && !numberIn(cells[first])) ++first;
    columns = {first, first + 1, first + 2, first + 3};
  }
  std::array<double, 4> at{};
  for (std::size_t i = 0; i < at.size(); ++i) {
    const auto number = numberIn(cells.value(columns[i]));
    if (!number) return std::nullopt;
    at[i] = *number;
  }
  return EyeFile::Row{row.line, cells.value(name).toStdString(), {{at[0], at[1]}, {at[2], at[3]}}};
}

/// The ends of a path that may stand for it, longest first, each with and without the extension.
std::vector<std::string> endsOf(const std::string& path) {
  constexpr qsizetype kMostFolders = 8;
  const QString plain = QString::fromStdString(nameAsText(path)).normalized(QString::NormalizationForm_C).toLower();
  const QStringList parts = QString(plain).replace('\\', '/').replace('#', '/').split('/', Qt::SkipEmptyParts);
  std::vector<std::string> ends;
  for (qsizetype count = std::min(parts.size(), kMostFolders); count > 0; --count) {
    const std::string end = parts.last(count).join('/').toStdString();
    ends.push_back(end);
    if (hasImageExtension(end)) ends.emplace_back(withoutImageExtension(end));
  }
  return ends;
}

bool hasFolder(const std::string& path) { return path.find('/') != std::string::npos; }

/// Whether paths, given by their ends, are like s1/1.pgm and s2/1.pgm, whose file names alone say nothing.
bool namesRecurInFolders(std::span<const std::vector<std::string>> paths) {
  std::unordered_map<std::string_view, std::string_view> pathOfName;
  return std::ranges::any_of(paths, [&](const std::vector<std::string>& ends) {
    return !ends.empty() && pathOfName.try_emplace(ends.back(), ends.front()).first->second != ends.front();
  });
}

}  // namespace

EyeFile::EyeFile(const std::filesystem::path& file) {
  std::optional<EyeColumns> header;
  for (const TextRow& text : readTextTable(file)) {
    const bool comment = text.cells.front().startsWith('#');
    if (const auto named = rows_.empty() ? columnsNamedBy(text.cells) : std::nullopt) {
      header = named;
    } else if (auto row = readEyeRow(text, header); row && !comment) {
      rows_.push_back(std::move(*row));
    } else if (!comment && (!rows_.empty() || std::ranges::count_if(text.cells, isNumber) >= 3)) {
      problems_.push_back({file.string(), fmt::format("line {} is not a name and four numbers", text.line)});
    }
  }
  if (rows_.empty()) throw InputError(file.string() + ": no line gives an image's name and x1 y1 x2 y2");

  // Many files give the subject's left eye first, which is on the right of the image.
  const auto mirrored = std::ranges::count_if(rows_, [](const Row& row) { return row.eyes.left.x > row.eyes.right.x; });
  if (2 * mirrored > std::ssize(rows_)) {
    for (Row& row : rows_) std::swap(row.eyes.left, row.eyes.right);
  }
  indexNames();
  measureSpread();
}

void EyeFile::indexNames() {
  std::vector<std::vector<std::string>> ends;
  for (const Row& row : rows_) ends.push_back(endsOf(row.name));
  const bool needFolders = namesRecurInFolders(ends);
  for (int i = 0; i < std::ssize(rows_); ++i) {
    if (needFolders && !ends[i].empty() && hasFolder(ends[i].front())) std::erase_if(ends[i], std::not_fn(hasFolder));
    for (std::string& end : ends[i]) {
      int& row = rowOfEnd_.try_emplace(std::move(end), i).first->second;
      if (row >= 0 && rows_[row].eyes != rows_[i].eyes) row = -1;
    }
  }
}

void EyeFile::measureSpread() {
  std::vector<double> logs;
  for (const Row& row : rows_) logs.push_back(std::log1p(std::min(distanceOf(row.eyes), 1e9)));
  usualLogDistance_ = median(logs);
  for (double& value : logs) value = std::abs(value - usualLogDistance_);
  logDistanceSpread_ = median(logs);
}

std::vector<const EyeFile::Row*> EyeFile::match(std::span<const std::string> images) const {
  std::vector<std::vector<std::string>> ends(images.size());
  std::unordered_map<std::string_view, int> imagesWithEnd;
  for (std::size_t i = 0; i < images.size(); ++i) {
    ends[i] = endsOf(images[i]);
    for (const std::string& end : ends[i]) ++imagesWithEnd[end];
  }
  std::vector<const Row*> matches(images.size());
  for (std::size_t i = 0; i < images.size(); ++i) {
    const auto end = std::ranges::find_if(ends[i], [this](const std::string& it) { return rowOfEnd_.contains(it); });
    if (end != ends[i].end() && imagesWithEnd[*end] == 1 && rowOfEnd_.at(*end) >= 0)
      matches[i] = &rows_[rowOfEnd_.at(*end)];
  }
  return matches;
}

std::string EyeFile::doubtAbout(const Row& row, Size photo) const {
  const auto& [left, right] = row.eyes;
  const double distance = distanceOf(row.eyes);
  if (std::string fault = faultOf(row.eyes, photo); !fault.empty()) return fault;
  if (left.x > right.x) return "the eyes are the other way round than in the other rows";
  if (std::abs(right.y - left.y) > 0.6 * (right.x - left.x)) return "the eyes are tilted by more than 30 degrees";
  if (std::abs(std::log1p(distance) - usualLogDistance_) > std::max(0.3, 7 * logDistanceSpread_)) {
    return fmt::format("the eyes are {:.0f} pixels apart, against the usual {:.0f}", distance,
                       std::expm1(usualLogDistance_));
  }
  return {};
}

}  // namespace loupe
