#include <map>

#include "core/experiment/plots/plot_parts.h"
#include "core/experiment/tables.h"

namespace loupe {
namespace {

Drawing drawBars(const Run& run, Measure measure, const std::vector<int>& rows) {
  const Plan& plan = *run.plan;
  Chart chart{.y = {labelOf(measure)}};
  for (const int row : rows) chart.x.names.push_back(plan.rows[row]);
  for (int method = 0; method < plan.methodCount(); ++method) {
    Series& bars = chart.series.emplace_back(seriesOf(plan, method, Series::Kind::Bars));
    for (int i = 0; i < std::ssize(rows); ++i)
      addPoint(bars, i, summarizeCell(run, plan.cellAt(rows[i], method)).measured);
  }

  Series published{.name = publishedLabel(plan), .kind = Series::Kind::Points, .color = Series::kInk};
  for (int method = 0; method < plan.methodCount(); ++method) {
    for (int i = 0; i < std::ssize(rows); ++i) {
      const std::optional<double> value = plan.publishedValue(plan.cellAt(rows[i], method));
      if (!value) continue;
      published.x.push_back(i + barSlot(chart, method).offset);
      published.y.push_back(*value);
      published.tips.push_back(plan.nameOf(plan.cellAt(rows[i], method)));
    }
  }
  if (!published.x.empty()) chart.series.push_back(std::move(published));
  return {{std::move(chart)}, [plan = run.plan, rows](ChartPoint point) -> std::optional<ProbeQuery> {
            if (point.series >= plan->methodCount()) return std::nullopt;
            return queryOfCell(*plan, plan->cellAt(rows[point.index], point.series));
          }};
}

}  // namespace

std::vector<Figure> barFigures(const Run& run) {
  std::map<Measure, std::vector<int>> rowsByMeasure;
  for (int row = 0; row < run.plan->rowCount(); ++row)
    rowsByMeasure[run.plan->cells[run.plan->cellAt(row, 0)].measure].push_back(row);
  std::vector<Figure> figures;
  for (const auto& group : rowsByMeasure) {
    if (group.second.size() > kFewRows) continue;
    const std::string label = labelOf(group.first);
    figures.push_back({rowsByMeasure.size() > 1 ? label : "", label + " of each method, with 95 % intervals.",
                       [run, group](const Progress&) { return drawBars(run, group.first, group.second); }});
  }
  return figures;
}

}  // namespace loupe
