#pragma once

#include <QImage>
#include <QPicture>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/progress.h"
#include "core/chart/chart.h"

namespace loupe {

/// Charts in a grid, on paper. The type is 9 points at any size.
struct Sheet {
  static constexpr double kUsualWidth = 140;
  static constexpr double kLeastWidth = 60;
  static constexpr double kMostWidth = 400;

  std::vector<Chart> panels;
  int columns = 1;
  double width = kUsualWidth;  ///< Millimetres.
  double height = 95;
  std::string title = {};  ///< In the file's properties.
};

/// A sheet drawn black on white, to be put into any format.
class PaintedSheet {
 public:
  /// Needs a QApplication, whose platform may be "offscreen". From another thread it waits for the application's to
  /// draw, a panel at a time. The other calls, which take most of the time, work on any one thread.
  explicit PaintedSheet(Sheet sheet, const Progress& progress = {});

  /// At 300 dots an inch.
  [[nodiscard]] QImage image() const;
  /// The bytes of a file with this extension: ".pdf", ".svg", ".png" or ".csv". Throws InputError for any other.
  [[nodiscard]] std::string encode(std::string_view extension) const;

 private:
  void paintOn(QPaintDevice& device, double scale = 1) const;
  void writePdf(QIODevice& file) const;
  void writeSvg(QIODevice& file) const;

  Sheet sheet_;
  QSize size_;
  std::vector<QPicture> panels_;
};

/// Saves atomically, in the format that the extension names. Throws InputError.
void saveSheet(const std::filesystem::path& path, const Sheet& sheet, const Progress& progress = {});

}  // namespace loupe
