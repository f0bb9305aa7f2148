#include "core/io/import/sources/text_table.h"

#include <QStringDecoder>
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/error_context.h"
#include "core/io/files.h"
#include "core/io/import/options/import_limits.h"
#include "core/io/import/sources/image_names.h"

namespace loupe {
namespace {

QString decodeText(std::string_view bytes) {
  QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
  QString text = decoder(bytes);
  if (text.contains(QChar::Null)) throw InputError("it is not plain text; save a table as CSV");
  text.replace("\r\n", "\n").replace('\r', '\n');
  if (decoder.hasError()) {
    const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
    throw InputError(fmt::format(R"(line {} is not UTF-8 text; save the file as "CSV UTF-8")", line));
  }
  return text;
}

/// The first mark that nearly as many lines hold as any other does. A comma may be a decimal one, so it comes late.
QChar separatorOf(const QString& text) {
  const QStringList lines = text.left(1 << 16).split('\n', Qt::SkipEmptyParts);
  const auto linesWith = [&lines](QChar mark) {
    return std::ranges::count_if(lines, [mark](const QString& line) { return line.trimmed().contains(mark); });
  };
  const QString marks = "\t;|, ";
  qsizetype most = 1;
  for (const QChar mark : marks) most = std::max(most, linesWith(mark));
  const auto* found = std::ranges::find_if(marks, [&](QChar mark) { return 2 * linesWith(mark) > most; });
  return found == marks.end() ? u',' : *found;
}

void tidySpacedCells(QStringList& cells) {
  cells.removeAll(QString());
  const auto last =
      std::ranges::find_if(cells, [](const QString& cell) { return hasImageExtension(cell.toStdString()); });
  const qsizetype words = last - cells.begin() + 1;
  if (words >= cells.size()) return;
  cells = QStringList(cells.first(words).join(' ')) + cells.sliced(words);
}

/// Where the quotation that opens at `start` closes; negative if it never does.
qsizetype closingQuote(const QString& text, qsizetype start) {
  qsizetype end = text.indexOf('"', start + 1);
  while (end >= 0 && end + 1 < text.size() && text[end + 1] == '"') end = text.indexOf('"', end + 2);
  return end;
}

}  // namespace

std::vector<TextRow> parseTextTable(std::string_view bytes) {
  const QString text = decodeText(bytes) + '\n';
  const QChar separator = separatorOf(text);
  std::vector<TextRow> rows;
  int line = 1;
  TextRow row{line, {}};
  QString cell;
  for (qsizetype i = 0; i < text.size(); ++i) {
    const QChar letter = separator == ' ' && text[i] == '\t' ? separator : text[i];
    if (letter == '"' && cell.isEmpty()) {
      const qsizetype end = closingQuote(text, i);
      if (end < 0) throw InputError(fmt::format("line {} opens a quotation mark that is never closed", line));
      cell = text.sliced(i + 1, end - i - 1).replace(R"("")", R"(")");
      line += static_cast<int>(cell.count('\n'));
      i = end;
    } else if (letter == separator || letter == '\n') {
      if (row.cells.size() == kMaxTableColumns)
        throw InputError(fmt::format("line {} has more than {} cells", line, kMaxTableColumns));
      if (separator != ' ' || !cell.isEmpty()) row.cells.push_back(std::exchange(cell, {}).trimmed());
    } else if (!cell.isEmpty() || !letter.isSpace()) {
      cell += letter;
    }
    if (letter != '\n') continue;
    if (separator == ' ') tidySpacedCells(row.cells);
    while (!row.cells.empty() && row.cells.back().isEmpty()) row.cells.pop_back();
    if (!row.cells.empty()) rows.push_back(std::move(row));
    if (std::ssize(rows) > kMaxFiles)
      throw InputError(fmt::format("it has more than {} rows, which is the limit", kMaxFiles));
    row = {++line, {}};
  }
  return rows;
}

std::vector<TextRow> readTextTable(const std::filesystem::path& file) {
  const std::string bytes = readFile(file, kMaxTableBytes);
  return withContext(file, [&bytes] { return parseTextTable(bytes); });
}

std::optional<double> numberIn(const QString& cell) {
  bool valid = false;
  const double number = QString(cell).replace(',', '.').toDouble(&valid);
  return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace loupe
