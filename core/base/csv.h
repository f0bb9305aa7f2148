#pragma once

#include <string>
#include <string_view>

namespace loupe {

/// Builds a CSV file (RFC 4180, with Unix line ends) cell by cell.
class CsvWriter {
 public:
  /// Quoted where needed. Text that a spreadsheet would run as a formula gets an apostrophe in front.
  CsvWriter& operator<<(std::string_view text);
  /// Seven significant digits; an empty cell for NaN.
  CsvWriter& operator<<(double number);
  void endRow();

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void startCell();

  std::string text_;
  bool inRow_ = false;
};

}  // namespace loupe
