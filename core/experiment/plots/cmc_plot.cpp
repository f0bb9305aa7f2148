#include <algorithm>

#include <fmt/core.h>

#include "core/experiment/plots/plot_parts.h"

namespace loupe {
namespace {

Drawing drawCmc(const Run& run, int row) {
  const Plan& plan = *run.plan;
  const int ranks = std::min(20, static_cast<int>(plan.dataset().subjects.size()));
  Chart chart{.x = {.label = "Rank", .whole = true}, .y = {"Identified within the rank (%)"}};
  for (int method = 0; method < plan.methodCount(); ++method) {
    Series& curve = chart.series.emplace_back(seriesOf(plan, method));
    curve.markers = true;
    for (int rank = 1; rank <= ranks; ++rank)
      addPoint(curve, rank, passRate(run, plan.cellAt(row, method), beyondRank(rank)));
  }
  return {
      {std::move(chart)}, [first = plan.cellAt(row, 0)](ChartPoint point) {
        const int rank = point.index + 1;
        return ProbeQuery{first + point.series, beyondRank(rank), fmt::format("not identified within rank {}", rank)};
      }};
}

}  // namespace

std::vector<Figure> cmcFigures(const Run& run) {
  return figurePerRow(run, "Cumulative match characteristic, with 95 % bands", drawCmc);
}

}  // namespace loupe
