#include "core/experiment/plots/plot_parts.h"

namespace loupe {
namespace {

Drawing drawCost(const Run& run) {
  const Plan& plan = *run.plan;
  Chart chart{.x = {.label = "Time a probe (ms)", .logarithmic = true}, .y = {"Accuracy (%)"}};
  for (int method = 0; method < plan.methodCount(); ++method) {
    Series& points = chart.series.emplace_back(seriesOf(plan, method, Series::Kind::Points));
    points.tips = plan.rows;
    points.labelled = plan.cells.size() <= 2 * kFewRows && plan.rowCount() > 1;
    for (int row = 0; row < plan.rowCount(); ++row) {
      const CellSummary summary = summarizeCell(run, plan.cellAt(row, method));
      addPoint(points, summary.milliseconds.mean, summary.accuracy);
    }
  }
  return {{std::move(chart)},
          [plan = run.plan](ChartPoint point) { return ProbeQuery{plan->cellAt(point.index, point.series)}; }};
}

}  // namespace

std::vector<Figure> costFigures(const Run& run) {
  return {{"", "Accuracy against the time to recover and match a probe: a point for each row, with its 95 % interval.",
           [run](const Progress&) { return drawCost(run); }}};
}

}  // namespace loupe
