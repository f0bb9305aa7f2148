#include "core/experiment/summary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

namespace loupe {
namespace {

/// `valueOn` takes the number of a split.
template <typename ValueOn>
Estimate overSplits(const Run& run, ValueOn valueOn) {
  std::vector<double> values(run.splits.size());
  for (int split = 0; split < run.finished(); ++split) values[split] = valueOn(split);
  return estimateMean(values);
}

template <typename Value>
double meanOverProbes(const Trial& trial, Value value) {
  double sum = 0;
  for (const Outcome& outcome : trial.outcomes) sum += std::invoke(value, outcome);
  return sum / static_cast<double>(trial.outcomes.size());
}

double accuracyOf(const Trial& trial) { return 100 * meanOverProbes(trial, &Outcome::isRight); }

std::vector<double> curveOf(const Trial& trial) {
  std::vector<int> change(trial.dimensions);
  for (const Outcome& outcome : trial.outcomes) {
    for (std::size_t turn = 0; turn < outcome.turns.size(); ++turn)
      change[outcome.turns[turn] - 1] += turn % 2 == 0 ? 1 : -1;
  }
  std::vector<double> curve;
  curve.reserve(change.size());
  int right = 0;
  for (const int step : change) curve.push_back(100.0 * (right += step) / static_cast<double>(trial.outcomes.size()));
  return curve;
}

double measuredOn(const Run& run, int cell, int split) {
  const Trial& trial = run.trial(cell, split);
  if (run.plan->cells[cell].measure == Measure::Accuracy) return accuracyOf(trial);
  const CellSetup setup = run.plan->setupOn(cell, split);
  return meanOverProbes(trial, [&](const Outcome& outcome) {
    return poseError(setup.measure, perturbationOf(setup, outcome.face, run.plan->dataset().size()).pose,
                     outcome.estimate);
  });
}

}  // namespace

FailureTest beyondRank(int rank) {
  return [rank](const Trial&, const Outcome& outcome) { return outcome.rank > rank; };
}

FailureTest wrongAtDimension(int dimension) {
  return [dimension](const Trial& trial, const Outcome& outcome) {
    return trial.dimensions > 0 ? !outcome.isRightAt(dimension) : !outcome.isRight();
  };
}

FailureTest rejectedAt(std::size_t rate) {
  return [rate](const Trial& trial, const Outcome& outcome) { return !(outcome.distance < trial.thresholds[rate]); };
}

Estimate passRate(const Run& run, int cell, const FailureTest& fails) {
  return overSplits(run, [&](int split) {
    const Trial& trial = run.trial(cell, split);
    return 100 * meanOverProbes(trial, [&](const Outcome& outcome) { return !fails(trial, outcome); });
  });
}

std::vector<Estimate> accuracyByDimension(const Run& run, int cell) {
  std::vector<std::vector<double>> curves;
  std::size_t length = run.splits.empty() ? 0 : kAll;
  for (const auto& split : run.splits) length = std::min(length, curves.emplace_back(curveOf(split->at(cell))).size());
  std::vector<Estimate> estimates(length);
  for (std::size_t d = 0; d < length; ++d) estimates[d] = overSplits(run, [&](int split) { return curves[split][d]; });
  return estimates;
}

double poseError(Measure measure, const Pose& applied, const Pose& estimate) {
  if (measure == Measure::TxError) return std::abs(estimate.tx - applied.tx);
  if (measure == Measure::TyError) return std::abs(estimate.ty - applied.ty);
  if (measure == Measure::ScaleError) return std::abs(estimate.scale - applied.scale);
  return std::abs(std::remainder(estimate.angle - applied.angle, 360));
}

CellSummary summarizeCell(const Run& run, int cell) {
  const auto overTrials = [&](auto value) {
    return overSplits(run, [&](int split) { return value(run.trial(cell, split)); });
  };
  const auto overProbes = [&](auto value) {
    return overTrials([&](const Trial& trial) { return meanOverProbes(trial, value); });
  };
  CellSummary summary{.accuracy = overTrials(accuracyOf),
                      .bestOnTest = overTrials([](const Trial& trial) {
                        return trial.dimensions > 0 ? std::ranges::max(curveOf(trial)) : accuracyOf(trial);
                      }),
                      .measured = overSplits(run, [&](int split) { return measuredOn(run, cell, split); }),
                      .milliseconds = overProbes(&Outcome::milliseconds)};
  const CellSetup& setup = run.plan->cells[cell];
  const int baseline = run.plan->baselineOf(cell);
  if (baseline != cell && run.plan->cells[baseline].measure == setup.measure) {
    summary.difference =
        overSplits(run, [&](int split) { return measuredOn(run, cell, split) - measuredOn(run, baseline, split); });
  }
  const Estimate dimension = overTrials([](const Trial& trial) { return trial.dimension; });
  if (dimension.mean > 0) summary.dimension = dimension;
  if (setup.probes.range.occlusion > 0 && setup.settings.recognition.recovery != RecoveryMethod::None) {
    summary.maskOverlap = overProbes(&Outcome::maskOverlap);
  }
  for (const auto& split : run.splits) summary.probes += static_cast<int>(split->at(cell).outcomes.size());
  return summary;
}

std::vector<CellSummary> summarize(const Run& run) {
  std::vector<CellSummary> summaries(run.plan->cells.size());
  for (int cell = 0; cell < std::ssize(summaries); ++cell) summaries[cell] = summarizeCell(run, cell);
  return summaries;
}

std::vector<std::string> notesOf(const Run& run) {
  std::vector<std::string> notes = run.plan->notes;
  // The other splits would repeat the first one's notes with slightly different numbers.
  for (int cell = 0; !run.splits.empty() && cell < std::ssize(run.plan->cells); ++cell) {
    for (const std::string& note : run.trial(cell, 0).notes) {
      if (std::ranges::find(notes, note) == notes.end()) notes.push_back(note);
    }
  }
  return notes;
}

}  // namespace loupe
