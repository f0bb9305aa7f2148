#include "core/experiment/runner.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/experiment/scorer.h"

namespace loupe {
namespace {

/// Bounds the memory of a large sweep.
constexpr std::size_t kModelsAtOnce = 16;

/// Cells that have the same faces, and so can share training and recoveries.
struct Batch {
  std::vector<int> cells;
  std::vector<TrainingOptions> models;
};

std::vector<Batch> batchesOf(const Plan& plan) {
  std::vector<Batch> batches;
  for (int cell = 0; cell < std::ssize(plan.cells); ++cell) {
    const CellSetup& setup = plan.cells[cell];
    const auto hasModel = [&](const Batch& batch) {
      return std::ranges::find(batch.models, setup.settings.training) != batch.models.end();
    };
    auto batch = std::ranges::find_if(batches, [&](const Batch& other) {
      const CellSetup& first = plan.cells[other.cells.front()];
      return first.split == setup.split && first.probeLimit == setup.probeLimit &&
             (other.models.size() < kModelsAtOnce || hasModel(other));
    });
    if (batch == batches.end()) batch = batches.emplace(batch);
    if (!hasModel(*batch)) batch->models.push_back(setup.settings.training);
    batch->cells.push_back(cell);
  }
  return batches;
}

/// `advance` is told of each share of the batch that is done.
void runBatch(const Plan& plan, const Batch& batch, int split, SplitResult& result, const Progress& progress,
              const std::function<void(double)>& advance) {
  const Dataset& dataset = plan.dataset();
  const CellSetup setup = plan.setupOn(batch.cells.front(), split);
  const FaceIndices probes = probesOf(setup, makeSplit(dataset, setup.split), dataset);
  if (probes.empty())
    throw InputError(fmt::format("{}: split {} has no probes", plan.rowOf(batch.cells.front()), split + 1));
  const std::vector<Contender> contenders = trainContenders(plan, batch.cells, split, progress);

  std::vector<Scorer> scorers;
  scorers.reserve(contenders.size());
  for (const Contender& contender : contenders) scorers.emplace_back(contender, dataset, probes);
  parallelFor(std::ssize(probes), [&](std::ptrdiff_t probe) {
    ProbeBench bench(dataset.faces[probes[probe]], progress);
    for (Scorer& scorer : scorers) scorer.score(probe, bench);
    advance(1.0 / static_cast<double>(probes.size()));
  });
  parallelFor(std::ssize(scorers), progress, {},
              [&](std::ptrdiff_t i) { result[batch.cells[i]] = scorers[i].finish(); });
}

std::string durationText(double seconds) {
  return seconds < 100 ? fmt::format("{:.0f} s", std::ceil(seconds)) : fmt::format("{:.0f} min", seconds / 60);
}

/// `report` is told the share of the split that is done.
SplitResult runSplit(const Plan& plan, int split, const Progress& progress, const std::function<void(double)>& report) {
  const std::vector<Batch> batches = batchesOf(plan);
  SplitResult result(plan.cells.size());
  std::atomic<double> done = 0;
  report(0);
  const auto run = [&](std::size_t i) {
    const double weight = static_cast<double>(batches[i].cells.size()) / static_cast<double>(plan.cells.size());
    runBatch(plan, batches[i], split, result, progress.silent(),
             [&](double share) { report(std::min(done += share * weight, 1.0)); });
  };
  // Training is hard to share out, so one batch trains while another is tested. parallelFor would isolate this thread,
  // which could then not help with another's batch once its own are done.
  tbb::parallel_for(std::size_t{0}, batches.size(), run, tbb::simple_partitioner());
  return result;
}

}  // namespace

Run finishRun(Run run, const Progress& progress, const std::function<void(const Run&)>& afterSplit) {
  const int total = run.plan->splits;
  const int resumedAt = run.finished();
  const Stopwatch watch;
  for (int split = resumedAt; split < total; ++split) {
    const auto report = [&](double fraction) {
      std::string stage = fmt::format("Split {} of {}", split + 1, total);
      const double done = split - resumedAt + fraction;
      if (done > 0.2)
        stage +=
            fmt::format(", {} left", durationText(watch.milliseconds() / 1000 / done * (total - split - fraction)));
      progress.report((split + fraction) / total, stage);
    };
    run.splits.push_back(std::make_shared<const SplitResult>(runSplit(*run.plan, split, progress, report)));
    if (afterSplit) afterSplit(run);
  }
  return run;
}

}  // namespace loupe
