#pragma once

#include <QImage>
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

// These draw black on white. They need a QApplication, whose platform may be "offscreen". From another thread
// they wait for the application's to do the painting.

/// At 300 dots an inch.
[[nodiscard]] QImage renderSheet(const Sheet& sheet, const Progress& progress = {});

/// The bytes of a file with this extension: ".pdf", ".svg", ".png" or ".csv". Throws InputError for any other.
[[nodiscard]] std::string encodeSheet(const Sheet& sheet, std::string_view extension, const Progress& progress = {});

/// Saves atomically, in the format that the extension names. Throws InputError.
void saveSheet(const std::filesystem::path& path, const Sheet& sheet);

}  // namespace loupe
