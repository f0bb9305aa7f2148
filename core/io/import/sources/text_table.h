#pragma once

#include <QStringList>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace loupe {

struct TextRow {
  int line = 0;       ///< Counted from 1.
  QStringList cells;  ///< Trimmed and unquoted; the last is never empty.
};

/// The rows of a table whose cells are separated by tabs, semicolons, bars, commas or spaces, without empty rows.
/// Between spaces, an image's name may hold spaces up to its extension.
/// Throws InputError with the bare cause unless the bytes are UTF-8, or UTF-16 with a byte order mark.
[[nodiscard]] std::vector<TextRow> parseTextTable(std::string_view bytes);

/// Throws InputError, naming the file.
[[nodiscard]] std::vector<TextRow> readTextTable(const std::filesystem::path& file);

/// A finite number with a decimal point or comma.
[[nodiscard]] std::optional<double> numberIn(const QString& cell);

}  // namespace loupe
