#include "core/experiment/dimension_choice.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/data/split.h"
#include "core/recognition/matching.h"

namespace loupe {
namespace {

constexpr int kFolds = 5;
constexpr std::size_t kEnoughHeldOut = 400;

/// How many held-out faces are recognised in 1, 2, ... d dimensions.
std::vector<int> countHits(const Model& model, const Dataset& heldOut, Metric metric, const Progress& progress) {
  const Matrix embeddings = embedImages(model, heldOut.images(), progress);
  std::vector<int> hits(embeddings.rows());
  for (Index face = 0; face < embeddings.cols(); ++face) {
    progress.throwIfCancelled();
    const Labels nearest = nearestAtEveryDimension(model.gallery, embeddings.col(face), metric);
    for (std::size_t d = 0; d < hits.size(); ++d) hits[d] += nearest[d] == heldOut.faces[face].subject ? 1 : 0;
  }
  return hits;
}

}  // namespace

DimensionChooser::DimensionChooser(const Dataset& training) {
  for (int fold = 1; fold <= kFolds && heldOut_ < kEnoughHeldOut; ++fold) {
    const Split split = makeSplit(training, {.kind = SplitKind::Folds, .folds = kFolds, .number = fold});
    if (split.probes.empty()) continue;
    folds_.push_back({Trainer(training.subset(split.training)), training.subset(split.probes)});
    heldOut_ += split.probes.size();
  }
}

int DimensionChooser::choose(const TrainingOptions& options, Metric metric, int dimensions,
                             const Progress& progress) const {
  const Settings settings{options, {.recovery = RecoveryMethod::None}};
  const auto curves = parallelMap(std::ssize(folds_), progress, "Choosing the dimension", [&](std::ptrdiff_t i) {
    try {
      return countHits(folds_[i].trainer.train(settings, progress.silent()).model, folds_[i].heldOut, metric, progress);
    } catch (const InputError&) {
      return std::vector<int>();  // The method needs more faces than this fold has.
    }
  });

  // A fold has fewer faces and so may have fewer dimensions: its last one stands for the rest.
  Eigen::ArrayXd hits = Eigen::ArrayXd::Zero(dimensions);
  for (const std::vector<int>& curve : curves) {
    for (int d = 0; d < dimensions && !curve.empty(); ++d) hits[d] += curve[std::min<std::size_t>(d, curve.size() - 1)];
  }
  // Single dimensions are lucky by a face or two, so each is judged with its neighbours.
  Eigen::ArrayXd smoothed(dimensions);
  for (int d = 0; d < dimensions; ++d)
    smoothed[d] = hits(Eigen::seq(d - d / 5, std::min(d + d / 5, dimensions - 1))).mean();
  // Dropping dimensions has to earn its place: the choice is the largest within half a standard error of the best.
  const double most = smoothed.maxCoeff();
  const double error = 0.5 * std::sqrt(most * (1 - most / static_cast<double>(std::max<std::size_t>(heldOut_, 1))));
  int chosen = dimensions;
  while (smoothed[chosen - 1] < most - error) --chosen;
  return chosen;
}

}  // namespace loupe
