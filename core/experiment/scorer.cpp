#include "core/experiment/scorer.h"

#include <algorithm>
#include <limits>

#include "core/image/warp.h"

namespace loupe {
namespace {

constexpr std::size_t kImpostorsPerTrial = 200'000;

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

}  // namespace

Scorer::Scorer(const Contender& contender, const Dataset& dataset, const FaceIndices& probes)
    : contender_(contender), dataset_(dataset), probes_(probes), outcomes_(probes.size()), impostors_(probes.size()) {}

void Scorer::score(std::size_t probe, ProbeBench& bench) {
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

Trial Scorer::finish() {
  const int dimensions = contender_.dimension > 0 ? static_cast<int>(contender_.model->subspace.dimension()) : 0;
  return {contender_.dimension, dimensions, std::move(outcomes_), thresholds(), contender_.notes};
}

std::vector<float> Scorer::thresholds() const {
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

}  // namespace loupe
