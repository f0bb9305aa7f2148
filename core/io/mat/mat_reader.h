#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/matrix.h"

namespace loupe {

struct MatVariable {
  enum class Kind { Numeric, Sparse, Text, Cell, Other };

  std::string name;
  Kind kind = Kind::Other;
  std::vector<Index> shape;  ///< At least two extents, in MATLAB's order.

  [[nodiscard]] bool holdsNumbers() const { return kind == Kind::Numeric || kind == Kind::Sparse; }
  [[nodiscard]] Index rows() const { return shape.front(); }
  /// The product of every extent but the first.
  [[nodiscard]] Index columns() const;
  [[nodiscard]] Index elements() const { return rows() * columns(); }
};

/// Reads a MAT file of version 5 to 7.3. Every failure is an InputError that names the file.
class MatReader {
 public:
  /// The most elements that a variable may have: 100,000 images of 100x100.
  static constexpr Index kMaxElements = 1'000'000'000;

  /// Refuses a truncated file, which matio alone would read as junk.
  explicit MatReader(const std::filesystem::path& path);

  /// Whether the file starts as a MAT file does.
  [[nodiscard]] static bool recognizes(const std::filesystem::path& path);

  [[nodiscard]] const std::vector<MatVariable>& variables() const { return variables_; }
  /// Null when there is no such variable.
  [[nodiscard]] const MatVariable* find(std::string_view name) const;

  /// A real variable of any numeric class, dense or sparse, as rows() x columns().
  [[nodiscard]] Matrix readFloats(std::string_view name) const;
  [[nodiscard]] Eigen::MatrixXd readDoubles(std::string_view name) const;
  /// In UTF-8: each row of a character array without its padding, or each text of a cell array.
  [[nodiscard]] std::vector<std::string> readTexts(std::string_view name) const;

 private:
  class File;
  std::shared_ptr<File> file_;
  std::vector<MatVariable> variables_;
};

}  // namespace loupe
