#include "core/experiment/plots/plots.h"

#include <gtest/gtest.h>

#include "core/experiment/runner.h"
#include "tests/support/small_experiment.h"

namespace loupe::testing {
namespace {

/// The percentage of the cell's probes that the query does not find.
double passing(const Run& run, const ProbeQuery& query) {
  return 100 - 100.0 * static_cast<double>(findFailures(run, query).size()) / summarizeCell(run, query.cell).probes;
}

void expectPointsToAgreeWithTheirProbes(const Run& run, std::string_view kind, const Drawing& drawing) {
  const Chart& chart = drawing.panels.front();
  for (int series = 0; series < std::ssize(chart.series); ++series) {
    for (int index = 0; index < std::ssize(chart.series[series].y); ++index) {
      const double shown = chart.series[series].y[index];
      EXPECT_NEAR(passing(run, drawing.probesAt({series, index}).value_or(ProbeQuery{})),
                  kind == "error" ? 100 - shown : shown, 1e-6)
          << kind;
    }
  }
  for (int cell = 0; chart.heatMap && cell < chart.heatMap->values.size(); ++cell) {
    const int rows = static_cast<int>(chart.heatMap->values.rows());
    const ProbeQuery query = drawing.probesAt({cell % rows, cell / rows}).value_or(ProbeQuery{});
    const double shown = chart.heatMap->values(cell);
    EXPECT_NEAR(kind == "confusion" ? findFailures(run, query).size() : passing(run, query), shown, 1e-6) << kind;
  }
}

TEST(Plots, EveryPointLeadsToTheProbesThatMakeItsValue) {
  Experiment experiment = smallExperiment();
  experiment.splits = 2;
  experiment.conditions = {{"line", {}, {{"fixed-tx", {"0", "2"}}}},
                           {"map", {}, {{"fixed-tx", {"1", "3"}}, {"fixed-angle", {"0", "10", "20"}}}}};
  const auto run = finishRun({makePlan(experiment, smallData())});
  for (const PlotKind& kind : plotKinds()) {
    const std::vector<Figure> figures = kind.figures(run);
    ASSERT_FALSE(figures.empty()) << kind.name;
    for (const Figure& figure : figures) {
      const Drawing drawing = figure.draw({});
      ASSERT_FALSE(drawing.panels.empty()) << kind.name;
      if (drawing.probesAt) expectPointsToAgreeWithTheirProbes(run, kind.name, drawing);
    }
  }
}

}  // namespace
}  // namespace loupe::testing
