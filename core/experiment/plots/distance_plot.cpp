// Fig. 1 of Yan et al.

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/experiment/plots/plot_parts.h"
#include "core/experiment/probe_bench.h"

namespace loupe {
namespace {

constexpr std::size_t kSubjectsShown = 15;

/// The probe of the first split that one method gets wrong in most rows, if it can be, after getting it right in the
/// first.
int telltaleProbe(const Run& run, const std::vector<int>& rows, int method) {
  std::map<int, int> score;
  for (const int row : rows) {
    for (const Outcome& outcome : run.trial(run.plan->cellAt(row, method), 0).outcomes) {
      score[outcome.face] += outcome.isRight() ? 0 : row == rows.front() && rows.size() > 1 ? -kFewRows : 1;
    }
  }
  return std::ranges::max_element(score, {}, [](const auto& entry) { return entry.second; })->first;
}

/// The true subject and its nearest rivals in any panel.
std::set<int> rivalsOf(int subject, const std::vector<std::vector<Match>>& rankings) {
  std::set<int> shown = {subject};
  for (std::size_t rank = 0; rank < kSubjectsShown; ++rank) {
    for (const std::vector<Match>& ranking : rankings) {
      if (rank < ranking.size() && shown.size() < kSubjectsShown) shown.insert(ranking[rank].subject);
    }
  }
  return shown;
}

Series distanceBars(const std::vector<Match>& ranking, const std::set<int>& shown, int truth, const Dataset& dataset) {
  Series bars{.kind = Series::Kind::Bars};
  for (const int subject : shown) {
    const auto match = std::ranges::find(ranking, subject, &Match::subject);
    if (match == ranking.end()) continue;
    bars.x.push_back(static_cast<double>(bars.x.size() + 1));
    bars.y.push_back(match->distance);
    bars.tips.push_back(dataset.subjects[subject]);
    bars.emphasis.push_back(subject == truth           ? Emphasis::Right
                            : match == ranking.begin() ? Emphasis::Wrong
                                                       : Emphasis::Muted);
  }
  return bars;
}

Drawing drawDistances(const Run& run, const std::vector<int>& rows, const std::vector<int>& methods, int face,
                      const Progress& progress) {
  const Plan& plan = *run.plan;
  const Face& probe = plan.dataset().faces[face];
  std::vector<int> cells;
  for (const int row : rows) {
    for (const int method : methods) cells.push_back(plan.cellAt(row, method));
  }
  const std::vector<Contender> contenders = trainContenders(plan, cells, 0, progress);
  ProbeBench bench(probe, progress);
  std::vector<std::vector<Match>> rankings;
  rankings.reserve(cells.size());
  for (const Contender& contender : contenders) {
    rankings.push_back(bench.recognize(contender, perturbationOf(contender.setup, face, sizeOf(probe.image))).ranking);
  }
  const std::set<int> shown = rivalsOf(probe.subject, rankings);
  Drawing drawing{.panels = {},
                  .columns = static_cast<int>(methods.size()),
                  .proportion = std::min(0.1 + 0.26 * static_cast<double>(rows.size()), 1.35)};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    drawing.panels.push_back({.title = plan.methodOf(cells[i]).name,
                              .x = {.label = i + methods.size() < cells.size() ? "" : "Subject", .whole = true},
                              .y = {plan.rowOf(cells[i])},
                              .series = {distanceBars(rankings[i], shown, probe.subject, plan.dataset())}});
  }
  return drawing;
}

}  // namespace

std::vector<Figure> distanceFigures(const Run& run) {
  const Plan& plan = *run.plan;
  const std::vector<int> candidates = rowsOfFirstSplit(plan);
  std::vector<int> rows;
  for (const int i : spreadOver(static_cast<int>(candidates.size()), 6)) rows.push_back(candidates[i]);
  std::vector<int> methods = {plan.baselineOf(0)};
  for (const RecoveryMethod recovery : {RecoveryMethod::Mar, RecoveryMethod::Robust}) {
    const std::optional<int> method = firstMethodWith(plan, recovery);
    if (method && *method != methods.front() && plan.cells[*method].split == plan.cells[methods.front()].split)
      methods.push_back(*method);
  }
  const int face = telltaleProbe(run, rows, methods.front());
  return {{"",
           fmt::format("Distances from one probe to its own subject (green) and its nearest rivals; a rival that wins "
                       "is red and outlined. The probe is the one that troubles {} most.",
                       plan.methodOf(methods.front()).name),
           [=](const Progress& progress) { return drawDistances(run, rows, methods, face, progress); }}};
}

}  // namespace loupe
