#pragma once

#include <QImage>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/chart/chart.h"

namespace loupe {

/// The size of an exported figure on paper, in millimetres. Its type is 9 points at any size.
struct FigureSize {
  double width = 140;
  double height = 95;
};

// These draw black on white. They need a QApplication, whose platform may be "offscreen", and run on its thread.

[[nodiscard]] QImage renderChart(const Chart& chart, FigureSize size = {}, double dotsPerInch = 300);

/// The bytes of a file with this extension: ".pdf", ".svg", ".png" or ".csv". Throws InputError for any other.
[[nodiscard]] std::string encodeChart(const Chart& chart, std::string_view extension, FigureSize size = {});

/// Saves atomically, in the format that the extension names. Throws InputError.
void saveChart(const std::filesystem::path& path, const Chart& chart, FigureSize size = {});

}  // namespace loupe
