#include "core/chart/chart.h"

#include <algorithm>
#include <cmath>
#include <functional>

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

/// `startRow` writes what comes before a point's own cells.
void writePoints(CsvWriter& csv, const Chart& chart, const std::function<void()>& startRow) {
  for (int row = 0; chart.heatMap && row < chart.heatMap->values.rows(); ++row) {
    for (int column = 0; column < chart.heatMap->values.cols(); ++column) {
      startRow();
      writePosition(csv, chart, column, row);
      (csv << chart.heatMap->values(row, column)).endRow();
    }
  }
  for (const Series& series : chart.series) {
    for (std::size_t i = 0; i < series.x.size(); ++i) {
      startRow();
      writePosition(csv << series.name, chart, series.x[i], series.y[i]);
      series.low.empty() ? csv << ""
                               << ""
                         : csv << series.low[i] << series.high[i];
      (csv << (series.tips.empty() ? "" : series.tips[i])).endRow();
    }
  }
}

}  // namespace

BarSlot barSlot(const Chart& chart, int index) {
  const Series& series = chart.series[index];
  const double spacing = series.x.size() > 1 ? std::abs(series.x[1] - series.x[0]) : 1;
  if (series.kind == Series::Kind::Histogram) return {0, spacing};
  if (series.kind != Series::Kind::Bars) return {};
  const auto barsAmong = [&chart](std::ptrdiff_t count) {
    return static_cast<double>(
        std::ranges::count(chart.series.begin(), chart.series.begin() + count, Series::Kind::Bars, &Series::kind));
  };
  const double all = barsAmong(std::ssize(chart.series));
  const double width = 0.8 * spacing / all;
  return {(barsAmong(index) - (all - 1) / 2) * width, width};
}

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

std::string toCsv(const Chart& chart) { return toCsv(std::span(&chart, 1)); }

std::string toCsv(std::span<const Chart> panels) {
  const Chart& last = panels.back();
  CsvWriter csv;
  if (panels.size() > 1) csv << "panel";
  if (!last.heatMap) csv << "series";
  csv << labelOr(last.x, "x") << (panels.size() > 1 ? "y" : labelOr(last.y, "y"));
  (last.heatMap ? csv << labelOr(last.heatMap->scale, "value")
                : csv << "low"
                      << "high"
                      << "note")
      .endRow();
  for (const Chart& chart : panels) {
    writePoints(csv, chart, [&] {
      if (panels.size() > 1) csv << chart.title + ": " + chart.y.label;
    });
  }
  return csv.text();
}

}  // namespace loupe
