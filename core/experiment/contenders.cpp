#include "core/experiment/contenders.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <tuple>

#include "core/base/error_context.h"
#include "core/experiment/dimension_choice.h"

namespace loupe {
namespace {

/// Trains on one split, and remembers each model and each validated dimension.
class Coach {
 public:
  Coach(TrainingFaces faces, Progress progress)
      : trainer_(faces.gallery ? Trainer(faces.training, *faces.gallery) : Trainer(faces.training)),
        training_(std::move(faces.training)),
        progress_(std::move(progress)) {}

  Contender prepare(int cell, const CellSetup& setup) {
    const Settings& settings = setup.settings;
    Trained& trained = trainedFor(settings);
    Contender contender{cell, setup, trained.model, 0, trained.notes};
    if (trained.model->subspace.usesRawPixels() || settings.recognition.usesRobustMatcher()) return contender;
    contender.dimension = static_cast<int>(trained.model->subspace.dimension());
    if (!setup.validateDimension || settings.training.subspace.dimension != kAll) return contender;

    const Metric metric = settings.recognition.metric;
    if (!chooser_) chooser_.emplace(training_);
    if (!trained.dimensions.contains(metric)) {
      trained.dimensions[metric] = chooser_->choose(settings.training, metric, contender.dimension, progress_);
    }
    contender.dimension = trained.dimensions[metric];
    return contender;
  }

 private:
  struct Trained {
    std::shared_ptr<const Model> model;
    std::vector<std::string> notes;
    std::map<Metric, int> dimensions = {};
  };

  Trained& trainedFor(const Settings& settings) {
    const bool needsRobust = settings.recognition.recovery == RecoveryMethod::Robust;
    const auto found = std::ranges::find_if(trained_, [&](const Trained& known) {
      return known.model->settings.training == settings.training && (known.model->robust || !needsRobust);
    });
    if (found != trained_.end()) return *found;
    Training training = trainer_.train(settings, progress_);
    return trained_.emplace_back(
        Trained{std::make_shared<const Model>(std::move(training.model)), std::move(training.notes)});
  }

  Trainer trainer_;
  Dataset training_;
  Progress progress_;
  std::optional<DimensionChooser> chooser_;
  std::vector<Trained> trained_;
};

}  // namespace

std::vector<Contender> trainContenders(const Plan& plan, const std::vector<int>& cells, int split,
                                       const Progress& progress) {
  const SplitOptions options = plan.setupOn(cells.front(), split).split;
  Coach coach(trainingFaces(plan.dataset(), makeSplit(plan.dataset(), options), options), progress.silent());
  // A Trainer shares work only with the model before, so those with the same samples go together.
  std::vector<std::size_t> order(cells.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) {
    const TrainingOptions& training = plan.cells[cells[i]].settings.training;
    return std::tuple(training.alignGallery, training.mode != TrainingMode::Single, training.normalization,
                      training.subspace.components);
  });
  std::vector<Contender> contenders(cells.size());
  for (const std::size_t i : order) {
    const int cell = cells[i];
    CellSetup setup = plan.cells[cell];
    setup.split.number = options.number;
    setup.split.seed = options.seed;
    contenders[i] = withContext(plan.nameOf(cell), [&] { return coach.prepare(cell, setup); });
    contenders[i].name = plan.nameOf(cell);
  }
  return contenders;
}

}  // namespace loupe
