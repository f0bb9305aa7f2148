#include "core/chart/chart.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/csv.h"

namespace loupe {
namespace {

const std::string* nameAt(const Axis& axis, double value) {
  const bool named = value >= 0 && value < static_cast<double>(axis.names.size()) && value == std::floor(value);
  return named ? &axis.names[static_cast<std::size_t>(value)] : nullptr;
}

std::string labelOr(const Axis& axis, const char* fallback) { return axis.label.empty() ? fallback : axis.label; }

std::string reading(const Axis& axis, const char* fallback, double value) {
  const std::string* name = nameAt(axis, value);
  return fmt::format("{}: {}", labelOr(axis, fallback), name != nullptr ? *name : fmt::format("{:.4g}", value));
}

void writePosition(CsvWriter& csv, const Chart& chart, double x, double y) {
  for (const auto& [axis, value] : {std::pair{&chart.x, x}, std::pair{&chart.y, y}}) {
    const std::string* name = nameAt(*axis, value);
    name != nullptr ? csv << *name : csv << value;
  }
}

std::string heatMapCsv(const Chart& chart, const HeatMap& map) {
  CsvWriter csv;
  (csv << labelOr(chart.x, "x") << labelOr(chart.y, "y") << labelOr(map.scale, "value")).endRow();
  for (int row = 0; row < map.values.rows(); ++row) {
    for (int column = 0; column < map.values.cols(); ++column) {
      writePosition(csv, chart, column, row);
      (csv << map.values(row, column)).endRow();
    }
  }
  return csv.text();
}

}  // namespace

Series histogram(std::string name, std::span<const double> values, double low, double high, int bins) {
  Series series{std::move(name), Series::Kind::Histogram, {}, std::vector<double>(bins)};
  const double width = high > low ? (high - low) / bins : 1;
  for (int bin = 0; bin < bins; ++bin) series.x.push_back(low + (bin + 0.5) * width);
  for (const double value : values) {
    if (std::isnan(value)) continue;
    const auto bin = static_cast<std::size_t>(std::clamp((value - low) / width, 0.0, bins - 1.0));
    series.y[bin] += 100.0 / static_cast<double>(values.size());
  }
  return series;
}

std::string describe(const Chart& chart, ChartPoint point) {
  if (chart.heatMap) {
    return fmt::format("{}\n{}\n{}", reading(chart.x, "x", point.index), reading(chart.y, "y", point.series),
                       reading(chart.heatMap->scale, "Value", chart.heatMap->values(point.series, point.index)));
  }
  const Series& series = chart.series.at(point.series);
  std::string text = series.name.empty() ? "" : series.name + '\n';
  if (!series.tips.empty()) text += series.tips.at(point.index) + '\n';
  text += reading(chart.x, "x", series.x.at(point.index)) + '\n' + reading(chart.y, "y", series.y.at(point.index));
  if (!series.low.empty())
    text += fmt::format(" ({:.4g} to {:.4g})", series.low[point.index], series.high[point.index]);
  return text;
}

std::string toCsv(const Chart& chart) {
  if (chart.heatMap) return heatMapCsv(chart, *chart.heatMap);
  CsvWriter csv;
  (csv << "series" << labelOr(chart.x, "x") << labelOr(chart.y, "y") << "low"
       << "high"
       << "note")
      .endRow();
  for (const Series& series : chart.series) {
    for (std::size_t i = 0; i < series.x.size(); ++i) {
      writePosition(csv << series.name, chart, series.x[i], series.y[i]);
      series.low.empty() ? csv << ""
                               << ""
                         : csv << series.low[i] << series.high[i];
      (csv << (series.tips.empty() ? "" : series.tips[i])).endRow();
    }
  }
  return csv.text();
}

}  // namespace loupe
