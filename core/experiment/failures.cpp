#include "core/experiment/failures.h"

#include <algorithm>

namespace loupe {

ProbeQuery queryOfCell(const Plan& plan, int cell) {
  if (plan.cells[cell].measure == Measure::Accuracy) return {cell};
  return {cell, beyondRank(0), "listed, the largest error first"};
}

std::vector<Failure> findFailures(const Run& run, const ProbeQuery& query) {
  std::vector<std::pair<double, Failure>> rated;
  for (int split = 0; split < run.finished(); ++split) {
    const Trial& trial = run.trial(query.cell, split);
    const CellSetup setup = run.plan->setupOn(query.cell, split);
    for (const Outcome& outcome : trial.outcomes) {
      if (!query.fails(trial, outcome)) continue;
      const double badness =
          setup.measure == Measure::Accuracy
              ? outcome.rank
              : poseError(setup.measure, perturbationOf(setup, outcome.face, run.plan->dataset().size()).pose,
                          outcome.estimate);
      rated.emplace_back(badness, Failure{split, &outcome});
    }
  }
  std::ranges::stable_sort(rated, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<Failure> failures(rated.size());
  std::ranges::transform(rated, failures.begin(), [](const auto& entry) { return entry.second; });
  return failures;
}

Settings settingsOf(const Run& run, const ProbeQuery& query, int split) {
  Settings settings = run.plan->cells[query.cell].settings;
  const Trial& trial = run.trial(query.cell, split);
  const int dimension = query.dimension > 0 ? query.dimension : trial.dimension;
  if (dimension < trial.dimensions) settings.training.subspace.dimension = dimension;
  return settings;
}

Replay replayOf(const Run& run, const ProbeQuery& query, const Failure& failure) {
  Replay replay{run.plan->setupOn(query.cell, failure.split), failure.outcome->face, {}};
  replay.setup.settings = settingsOf(run, query, failure.split);
  replay.perturbation = perturbationOf(replay.setup, replay.face, run.plan->dataset().size());
  return replay;
}

}  // namespace loupe
