#include "core/base/csv.h"

#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/core.h>

namespace loupe {

CsvWriter& CsvWriter::operator<<(std::string_view text) {
  startCell();
  const bool formula = text.find_first_of("=+-@\t\r") == 0 &&
                       text.find_first_not_of("0123456789.", text.front() == '-' ? 1 : 0) != std::string_view::npos;
  const bool quoted = text.find_first_of(",;\"\n\r\t") != std::string_view::npos;
  if (quoted) text_ += '"';
  if (formula) text_ += '\'';
  for (const char letter : text) text_.append(letter == '"' ? 2 : 1, letter);
  if (quoted) text_ += '"';
  return *this;
}

CsvWriter& CsvWriter::operator<<(double number) {
  startCell();
  if (!std::isnan(number)) fmt::format_to(std::back_inserter(text_), "{:.7g}", number);
  return *this;
}

void CsvWriter::endRow() {
  text_ += '\n';
  inRow_ = false;
}

void CsvWriter::startCell() {
  if (std::exchange(inRow_, true)) text_ += ',';
}

}  // namespace loupe
