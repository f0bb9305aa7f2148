#include <algorithm>

#include <fmt/core.h>

#include "core/experiment/plots/plot_parts.h"

namespace loupe {
namespace {

enum class Rate { Accuracy, Error };

double shown(double accuracy, Rate rate) { return rate == Rate::Accuracy ? accuracy : 100 - accuracy; }

/// The papers print one figure for each curve, not the curve: each is a dash in its colour, past the last dimension.
void addPublished(Chart& chart, const Plan& plan, const std::vector<int>& cells, Rate rate, double end) {
  const std::size_t curves = chart.series.size();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::optional<double> value = plan.publishedValue(cells[i]);
    if (!value || plan.cells[cells[i]].measure != Measure::Accuracy) continue;
    chart.series.push_back({.x = {1.03 * end, 1.12 * end},
                            .y = std::vector(2, shown(*value, rate)),
                            .color = chart.series[i].color,
                            .dashed = true,
                            .tips = std::vector(2, publishedLabel(plan) + ": " + chart.series[i].name)});
  }
  if (chart.series.size() > curves)
    chart.series.push_back({.name = publishedLabel(plan), .color = Series::kInk, .dashed = true});
}

/// Fills an empty series for each cell. A method without dimensions is a level line.
Drawing drawAgainstDimension(const Run& run, const std::vector<int>& cells, std::vector<Series> series, Rate rate) {
  std::vector<std::vector<Estimate>> curves;
  std::size_t longest = 1;
  for (const int cell : cells) longest = std::max(longest, curves.emplace_back(accuracyByDimension(run, cell)).size());
  double worstBest = 100;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (curves[i].empty()) curves[i].assign(longest, passRate(run, cells[i], beyondRank(1)));
    worstBest = std::min(worstBest, std::ranges::max(curves[i], {}, &Estimate::mean).mean);
    for (int d = 1; const Estimate& accuracy : curves[i])
      addPoint(series[i], d++, {shown(accuracy.mean, rate), accuracy.margin});
  }
  Chart chart{.x = {.label = "Dimension", .low = 0, .whole = true},
              .y = {rate == Rate::Accuracy ? "Accuracy (%)" : "Error rate (%)"},
              .series = std::move(series)};
  addPublished(chart, *run.plan, cells, rate, static_cast<double>(longest));
  // Every curve starts near chance, which would squeeze the part of interest into a corner.
  for (const int cell : cells) {
    if (run.plan->cells[cell].measure == Measure::Accuracy)
      worstBest = std::min(worstBest, run.plan->publishedValue(cell).value_or(100));
  }
  (rate == Rate::Accuracy ? chart.y.low : chart.y.high) = shown(std::max(0.0, worstBest - 20), rate);
  return {{std::move(chart)}, [cells](ChartPoint point) -> std::optional<ProbeQuery> {
            if (point.series >= std::ssize(cells)) return std::nullopt;
            const int dimension = point.index + 1;
            return ProbeQuery{cells[point.series], wrongAtDimension(dimension),
                              fmt::format("wrong at dimension {}", dimension), dimension};
          }};
}

template <Rate kRate>
Drawing drawRow(const Run& run, int row) {
  std::vector<int> cells;
  std::vector<Series> series;
  for (int method = 0; method < run.plan->methodCount(); ++method) {
    cells.push_back(run.plan->cellAt(row, method));
    series.push_back(seriesOf(*run.plan, method));
  }
  return drawAgainstDimension(run, cells, std::move(series), kRate);
}

Drawing drawMethod(const Run& run, int method) {
  std::vector<int> cells;
  std::vector<Series> series;
  for (int row = 0; row < run.plan->rowCount(); ++row) {
    cells.push_back(run.plan->cellAt(row, method));
    series.push_back({.name = run.plan->rows[row], .color = row});
  }
  return drawAgainstDimension(run, cells, std::move(series), Rate::Accuracy);
}

bool hasDimensions(const Run& run) {
  return std::ranges::any_of(*run.splits.front(), [](const Trial& trial) { return trial.dimensions > 0; });
}

}  // namespace

std::vector<Figure> dimensionFigures(const Run& run) {
  if (!hasDimensions(run)) return {};
  return figurePerRow(run, "Accuracy against the dimension, with 95 % bands", drawRow<Rate::Accuracy>);
}

std::vector<Figure> errorFigures(const Run& run) {
  if (!hasDimensions(run)) return {};
  return figurePerRow(run, "Error rate against the dimension, with 95 % bands", drawRow<Rate::Error>);
}

std::vector<Figure> dimensionByConditionFigures(const Run& run) {
  std::vector<Figure> figures;
  for (int method = 0; method < run.plan->methodCount() && run.plan->rowCount() <= kFewRows; ++method) {
    if (run.trial(method, 0).dimensions == 0) continue;
    const std::string& name = run.plan->methodOf(method).name;
    figures.push_back({name, fmt::format("Accuracy against the dimension, with 95 % bands ({}).", name),
                       [run, method](const Progress&) { return drawMethod(run, method); }});
  }
  return figures;
}

}  // namespace loupe
