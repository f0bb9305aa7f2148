#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "core/experiment/plots/plot_parts.h"

namespace loupe {
namespace {

constexpr std::size_t kMostSubjects = 40;

/// The subjects that take part in most mistakes, in the dataset's order.
Labels mostConfused(const Dataset& dataset, const std::vector<Failure>& mistakes) {
  std::vector<int> counts(dataset.subjects.size());
  for (const Failure& mistake : mistakes) {
    ++counts[dataset.faces[mistake.outcome->face].subject];
    ++counts[mistake.outcome->predicted];
  }
  Labels subjects(counts.size());
  std::iota(subjects.begin(), subjects.end(), 0);
  std::ranges::stable_sort(subjects, std::greater(), [&](int subject) { return counts[subject]; });
  subjects.resize(std::min(subjects.size(), kMostSubjects));
  std::ranges::sort(subjects);
  return subjects;
}

Drawing drawConfusion(const Run& run, int cell) {
  const Dataset& dataset = run.plan->dataset();
  const std::vector<Failure> mistakes = findFailures(run, {cell});
  const Labels subjects = mostConfused(dataset, mistakes);
  Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero(std::ssize(subjects), std::ssize(subjects));
  for (const Failure& mistake : mistakes) {
    const auto row = std::ranges::find(subjects, dataset.faces[mistake.outcome->face].subject);
    const auto column = std::ranges::find(subjects, mistake.outcome->predicted);
    if (row != subjects.end() && column != subjects.end()) ++counts(row - subjects.begin(), column - subjects.begin());
  }
  Chart chart{.x = {"Taken for"}, .y = {.label = "True subject", .reversed = true}};
  for (const int subject : subjects) chart.x.names.push_back(dataset.subjects[subject]);
  chart.y.names = chart.x.names;
  chart.heatMap = {.values = counts,
                   .scale = {.label = "Mistakes", .low = 0, .high = std::max(counts.maxCoeff(), 1.0), .whole = true},
                   .decimals = 0};
  const auto probesAt = [cell, subjects, faces = run.plan->data.dataset](ChartPoint point) {
    const int truth = subjects[point.series];
    const int answer = subjects[point.index];
    return ProbeQuery{cell,
                      [=](const Trial&, const Outcome& outcome) {
                        return !outcome.isRight() && faces->faces[outcome.face].subject == truth &&
                               outcome.predicted == answer;
                      },
                      fmt::format("{} taken for {}", faces->subjects[truth], faces->subjects[answer])};
  };
  return {.panels = {std::move(chart)}, .probesAt = probesAt, .proportion = 0.88};
}

int rowWithMostMistakes(const Run& run) {
  std::vector<double> accuracy(run.plan->rows.size());
  for (int cell = 0; cell < std::ssize(run.plan->cells); ++cell)
    accuracy[cell / run.plan->methodCount()] += passRate(run, cell, beyondRank(1)).mean;
  return static_cast<int>(std::ranges::min_element(accuracy) - accuracy.begin());
}

}  // namespace

std::vector<Figure> confusionFigures(const Run& run) {
  const Plan& plan = *run.plan;
  const int hardest = rowWithMostMistakes(run);
  const std::string among = plan.dataset().subjects.size() > kMostSubjects
                                ? fmt::format(", among the {} most confused subjects", kMostSubjects)
                                : "";
  std::vector<Figure> figures;
  for (int cell = 0; cell < std::ssize(plan.cells); ++cell) {
    const std::string name = plan.nameOf(cell);
    figures.push_back({name, fmt::format("Wrong answers over all splits{} ({}).", among, name),
                       [run, cell](const Progress&) { return drawConfusion(run, cell); },
                       cell / plan.methodCount() == hardest});
  }
  return figures;
}

}  // namespace loupe
