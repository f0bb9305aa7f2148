#include "core/experiment/runner.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/experiment/bench.h"
#include "core/image/warp.h"

namespace loupe {
namespace {

/// Bounds the memory of a large sweep.
constexpr std::size_t kModelsAtOnce = 16;
constexpr std::size_t kImpostorsPerTrial = 200'000;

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

std::vector<int> turnsOf(const Labels& nearest, int subject) {
  std::vector<int> turns;
  for (int d = 1; d <= std::ssize(nearest); ++d) {
    if ((nearest[d - 1] == subject) != (turns.size() % 2 == 1)) turns.push_back(d);
  }
  return turns;
}

float overlapWith(const Occluder& occluder, const Recovery& recovery) {
  if (occluder.mask.size() == 0 || recovery.mask.size() == 0) return 0;
  return static_cast<float>(overlap(occluder.mask, applyPose(recovery.mask, recovery.pose)));
}

/// Collects one contender's outcomes, from several threads.
class Scorer {
 public:
  Scorer(const Contender& contender, const Dataset& dataset, const FaceIndices& probes)
      : contender_(contender),
        dataset_(dataset),
        probes_(probes),
        outcomes_(probes.size()),
        impostors_(probes.size()) {}

  void score(std::size_t probe, ProbeBench& bench) {
    const int face = probes_[probe];
    const int subject = dataset_.faces[face].subject;
    const Perturbation perturbation = perturbationOf(contender_.setup, face, dataset_.size());
    const Recognition result = bench.recognize(contender_, perturbation);
    const auto genuine = std::ranges::find(result.ranking, subject, &Match::subject);
    Outcome& outcome = outcomes_[probe];
    outcome = {.face = face,
               .predicted = result.ranking.front().subject,
               .rank = static_cast<int>(genuine - result.ranking.begin()) + 1,
               .distance = genuine->distance,
               .milliseconds = static_cast<float>(result.milliseconds),
               .maskOverlap = overlapWith(perturbation.occluder, result.recovery),
               .status = result.recovery.status,
               .estimate = result.recovery.pose};
    if (contender_.setup.measure != Measure::Accuracy)
      outcome.estimate = outcome.estimate * bench.ownPose(contender_).inverse();
    if (contender_.dimension > 0) {
      const Metric metric = contender_.setup.settings.recognition.metric;
      outcome.turns = turnsOf(nearestAtEveryDimension(contender_.model->gallery, result.embedding, metric), subject);
    }
    // Of very many impostors an even sample is kept, starting at another rank for each probe.
    const std::size_t stride = 1 + probes_.size() * result.ranking.size() / kImpostorsPerTrial;
    for (std::size_t i = probe % stride; i < result.ranking.size(); i += stride) {
      if (result.ranking[i].subject != subject) impostors_[probe].push_back(result.ranking[i].distance);
    }
  }

  [[nodiscard]] Trial finish() {
    const int dimensions = contender_.dimension > 0 ? static_cast<int>(contender_.model->subspace.dimension()) : 0;
    return {contender_.dimension, dimensions, std::move(outcomes_), thresholds(), contender_.notes};
  }

 private:
  [[nodiscard]] std::vector<float> thresholds() const {
    std::vector<float> distances;
    for (const std::vector<float>& some : impostors_) distances.insert(distances.end(), some.begin(), some.end());
    std::ranges::sort(distances);
    std::vector<float> limits;
    for (const double rate : falseAcceptRates()) {
      const auto allowed = static_cast<std::size_t>(rate * static_cast<double>(distances.size()));
      limits.push_back(allowed < distances.size() ? distances[allowed] : std::numeric_limits<float>::infinity());
    }
    return limits;
  }

  const Contender& contender_;
  const Dataset& dataset_;
  const FaceIndices& probes_;
  std::vector<Outcome> outcomes_;
  std::vector<std::vector<float>> impostors_;
};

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
  // Training is hard to share out, so one batch trains while another is tested.
  parallelFor(std::ssize(batches), [&](std::ptrdiff_t i) {
    const double weight = static_cast<double>(batches[i].cells.size()) / static_cast<double>(plan.cells.size());
    runBatch(plan, batches[i], split, result, progress.silent(),
             [&](double share) { report(std::min(done += share * weight, 1.0)); });
  });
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
