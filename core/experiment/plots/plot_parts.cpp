#include "core/experiment/plots/plot_parts.h"

#include <algorithm>

#include <fmt/core.h>

namespace loupe {

Series seriesOf(const Plan& plan, int method, Series::Kind kind) {
  // Tables end with the method of most interest, which thus gets the strongest colour.
  return {.name = plan.experiment.methods[method].name, .kind = kind, .color = plan.methodCount() - 1 - method};
}

void addPoint(Series& series, double x, const Estimate& estimate) {
  series.x.push_back(x);
  series.y.push_back(estimate.mean);
  series.low.push_back(std::max(estimate.mean - estimate.margin, 0.0));
  series.high.push_back(std::min(estimate.mean + estimate.margin, std::max(estimate.mean, 100.0)));
}

std::vector<Figure> figurePerRow(const Run& run, std::string_view caption, Drawing (*draw)(const Run&, int row)) {
  std::vector<Figure> figures;
  for (int row = 0; row < run.plan->rowCount(); ++row) {
    const std::string& name = run.plan->rows[row];
    figures.push_back({name, fmt::format("{} ({}).", caption, name), [=](const Progress&) { return draw(run, row); },
                       run.plan->rowCount() <= kFewRows});
  }
  return figures;
}

std::string publishedLabel(const Plan& plan) {
  return fmt::format("Published ({})", plan.publication.value_or(Publication{}).dataset);
}

std::vector<int> spreadOver(int total, int count) {
  std::vector<int> chosen(std::min(total, count));
  for (int i = 1; i < std::ssize(chosen); ++i) chosen[i] = i * (total - 1) / (static_cast<int>(chosen.size()) - 1);
  return chosen;
}

std::vector<int> rowsOfFirstSplit(const Plan& plan) {
  std::vector<int> rows;
  for (int row = 0; row < plan.rowCount(); ++row) {
    const CellSetup& setup = plan.cells[plan.cellAt(row, 0)];
    if (setup.split == plan.cells.front().split) rows.push_back(row);
  }
  return rows;
}

std::optional<int> firstMethodWith(const Plan& plan, RecoveryMethod recovery) {
  for (int method = 0; method < plan.methodCount(); ++method) {
    if (plan.cells[method].settings.recognition.recovery == recovery) return method;
  }
  return std::nullopt;
}

}  // namespace loupe
