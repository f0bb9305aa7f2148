#include <fmt/core.h>

#include "core/experiment/plots/plot_parts.h"

namespace loupe {
namespace {

Drawing drawRoc(const Run& run, int row) {
  const Plan& plan = *run.plan;
  Chart chart{.x = {.label = "False accepts (%)", .logarithmic = true}, .y = {"True accepts (%)"}};
  for (int method = 0; method < plan.methodCount(); ++method) {
    Series& curve = chart.series.emplace_back(seriesOf(plan, method));
    for (std::size_t rate = 0; rate < falseAcceptRates().size(); ++rate) {
      addPoint(curve, 100 * falseAcceptRates()[rate], passRate(run, plan.cellAt(row, method), rejectedAt(rate)));
    }
  }
  return {{std::move(chart)}, [first = plan.cellAt(row, 0)](ChartPoint point) {
            return ProbeQuery{first + point.series, rejectedAt(point.index),
                              fmt::format("rejected at {:.2g} % false accepts", 100 * falseAcceptRates()[point.index])};
          }};
}

}  // namespace

std::vector<Figure> rocFigures(const Run& run) {
  return figurePerRow(run, "Verification of each probe against every subject (ROC), with 95 % bands", drawRoc);
}

}  // namespace loupe
