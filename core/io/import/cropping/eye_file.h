#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/image/eyes.h"
#include "core/io/import/sources/catalog.h"

namespace loupe {

/// A table of `name x1 y1 x2 y2`. Either eye may come first, as long as the whole file agrees.
class EyeFile {
 public:
  struct Row {
    int line = 0;
    std::string name;
    Eyes eyes;
  };

  /// Throws InputError, naming the file, when no row gives eye positions.
  explicit EyeFile(const std::filesystem::path& file);

  /// The row of each image, or null. Names match by their longest common end, whatever their letter case, extension or
  /// leading folders, but only where that end singles out one row and one image.
  [[nodiscard]] std::vector<const Row*> match(std::span<const std::string> images) const;

  /// Why these cannot be the eyes in a photo of this size, or are unlike the file's others; empty if they are
  /// plausible.
  [[nodiscard]] std::string doubtAbout(const Row& row, Size photo) const;

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  /// Lines that could not be read.
  [[nodiscard]] const std::vector<Finding>& problems() const { return problems_; }

 private:
  void indexNames();
  void measureSpread();

  std::vector<Row> rows_;
  std::vector<Finding> problems_;
  std::unordered_map<std::string, int> rowOfEnd_;  // -1 where rows disagree.
  double usualLogDistance_ = 0;
  double logDistanceSpread_ = 0;
};

}  // namespace loupe
