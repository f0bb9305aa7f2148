#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "core/experiment/plots/plot_parts.h"
#include "core/experiment/tables.h"

namespace loupe {
namespace {

std::string axisLabel(const std::string& key) {
  const ParameterInfo& info = findParameter(overridableSettings(), key).info();
  return info.unit.empty() ? info.label : fmt::format("{} ({})", info.label, info.unit);
}

/// The values as numbers; none unless all of them are, and run one way.
std::vector<double> positionsOf(const std::vector<std::string>& values) {
  std::vector<double> numbers;
  for (const std::string& text : values) {
    if (std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back()).ec != std::errc()) return {};
  }
  return std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater()) ? numbers
                                                                                            : std::vector<double>();
}

Measure measureOf(const Plan& plan, const RowGroup& group) {
  return plan.cells[plan.cellAt(group.firstRow, 0)].measure;
}

Drawing drawCurves(const Run& run, const RowGroup& group) {
  const Plan& plan = *run.plan;
  const auto& [key, values] = group.sweep.front();
  const std::vector<double> positions = positionsOf(values);
  Chart chart{.x = {axisLabel(key)}, .y = {labelOf(measureOf(plan, group))}};
  if (positions.empty()) chart.x.names = values;
  chart.x.whole = std::ranges::all_of(positions, [](double x) { return x == std::floor(x); });
  for (int method = 0; method < plan.methodCount(); ++method) {
    Series& curve = chart.series.emplace_back(seriesOf(plan, method));
    curve.markers = true;
    for (int i = 0; i < group.rows; ++i) {
      addPoint(curve, positions.empty() ? i : positions[i],
               summarizeCell(run, plan.cellAt(group.firstRow + i, method)).measured);
    }
  }
  return {{std::move(chart)}, [plan = run.plan, first = group.firstRow](ChartPoint point) {
            return queryOfCell(*plan, plan->cellAt(first + point.index, point.series));
          }};
}

Drawing drawMap(const Run& run, const RowGroup& group, int method) {
  const SweptSetting& down = group.sweep[0];
  const SweptSetting& across = group.sweep[1];
  const auto cellAt = [plan = run.plan, first = group.firstRow, width = static_cast<int>(across.values.size()), method](
                          int row, int column) { return plan->cellAt(first + row * width + column, method); };
  const Measure measure = measureOf(*run.plan, group);
  HeatMap map{.values = Eigen::ArrayXXd(down.values.size(), across.values.size()),
              .scale = {labelOf(measure), 0},
              .decimals = 2};
  if (measure == Measure::Accuracy) {
    map.scale.high = 100;  // The same for every method, so that maps can be compared by colour.
    map.decimals = 1;
  }
  for (int row = 0; row < map.values.rows(); ++row) {
    for (int column = 0; column < map.values.cols(); ++column)
      map.values(row, column) = summarizeCell(run, cellAt(row, column)).measured.mean;
  }
  return {
      {Chart{.x = {.label = axisLabel(across.key), .names = across.values},
             .y = {.label = axisLabel(down.key), .names = down.values},
             .heatMap = std::move(map)}},
      [plan = run.plan, cellAt](ChartPoint point) { return queryOfCell(*plan, cellAt(point.series, point.index)); }};
}

}  // namespace

std::vector<Figure> sweepFigures(const Run& run) {
  std::vector<Figure> figures;
  for (const RowGroup& group : run.plan->groups) {
    const std::string label = labelOf(measureOf(*run.plan, group));
    const std::string where = group.name.empty() ? "" : fmt::format(" ({})", group.name);
    if (group.sweep.size() == 1) {
      figures.push_back({group.name, fmt::format("{} with 95 % bands{}.", label, where),
                         [run, group](const Progress&) { return drawCurves(run, group); }});
    }
    for (int method = 0; group.sweep.size() == 2 && method < run.plan->methodCount(); ++method) {
      const std::string& name = run.plan->methodOf(method).name;
      figures.push_back({name + where, fmt::format("{} of {}{}.", label, name, where),
                         [run, group, method](const Progress&) { return drawMap(run, group, method); }});
    }
  }
  return figures;
}

}  // namespace loupe
