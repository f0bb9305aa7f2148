#include "core/experiment/dimension_choice.h"

#include <algorithm>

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
  std::size_t heldOut = 0;
  for (int fold = 1; fold <= kFolds && heldOut < kEnoughHeldOut; ++fold) {
    const Split split = makeSplit(training, {.kind = SplitKind::Folds, .folds = kFolds, .number = fold});
    if (split.probes.empty()) continue;
    folds_.push_back({Trainer(training.subset(split.training)), training.subset(split.probes)});
    heldOut += split.probes.size();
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

  // A fold has fewer faces and so may have fewer dimensions: its curve is stretched to the full length.
  Eigen::ArrayXd hits = Eigen::ArrayXd::Zero(dimensions);
  for (const std::vector<int>& curve : curves) {
    for (int d = 0; d < dimensions && !curve.empty(); ++d) hits[d] += curve[((d + 1) * curve.size() - 1) / dimensions];
  }
  // Single dimensions are lucky by a face or two, so each is judged with its neighbours. The larger wins a tie.
  int best = dimensions;
  double most = -1;
  for (int d = 0; d < dimensions; ++d) {
    const int reach = d / 5;
    const double smoothed = hits(Eigen::seq(d - reach, std::min(d + reach, dimensions - 1))).mean();
    if (smoothed < most) continue;
    most = smoothed;
    best = d + 1;
  }
  return best;
}

}  // namespace loupe
