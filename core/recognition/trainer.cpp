#include "core/recognition/trainer.h"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/data/perturbation.h"
#include "core/recovery/program/program_basis.h"
#include "core/subspace/multiple_instance.h"

namespace loupe {
namespace {

using SharedDataset = std::shared_ptr<const Dataset>;

/// The training and gallery faces, aligned if that was asked for.
struct PreparedFaces {
  SharedDataset training;
  SharedDataset gallery;
  SharedDataset bareGallery;  // Without surrounds, for the model to keep.
  std::vector<Pose> alignment;
};

/// All that the principal components depend on.
struct SampleRecipe {
  bool aligned = false;
  Normalization normalization = Normalization::None;
  std::optional<BagOptions> bags;
  Index components = 0;

  bool operator==(const SampleRecipe&) const = default;
};

struct TrainingSamples {
  PrincipalComponents components;
  Bags bags;  // Without their images.
  std::shared_ptr<const ProgramBasis> fullBasis;
};

void checkFaces(const Dataset& faces, Size size) {
  if (faces.faces.empty()) throw InputError(faces.name + ": there are no images to train on");
  for (const Face& face : faces.faces) {
    if (sizeOf(face.image) != size) {
      throw InputError(fmt::format("{}: is {}, not {}", face.origin, toString(sizeOf(face.image)), toString(size)));
    }
    if (!std::isfinite(face.image.sum())) throw InputError(face.origin + ": has a pixel that is not a number");
    if (face.subject < 0 || face.subject >= std::ssize(faces.subjects)) {
      throw InputError(face.origin + ": its subject is not among the dataset's");
    }
  }
}

void checkMemory(double samples, double pixels, double components) {
  const double order = std::min(samples, pixels);
  const double bytes = 2 * sizeof(float) * samples * pixels + 2 * sizeof(double) * order * order +
                       5 * sizeof(float) * std::min(components, order) * (samples + pixels);
  requireMemory(bytes, fmt::format("training on {} images of {} pixels", samples, pixels),
                "choose a smaller size, smaller bags or fewer images");
}

SharedDataset withoutSurrounds(const SharedDataset& faces) {
  if (std::ranges::none_of(faces->faces, [](const Face& face) { return face.surround.size() > 0; })) return faces;
  Dataset bare = faces->withFaces({});
  for (const Face& face : faces->faces) bare.faces.push_back({face.image, face.subject, face.origin});
  return std::make_shared<const Dataset>(std::move(bare));
}

SharedDataset withPosesUndone(const Dataset& faces, std::span<const Pose> poses) {
  const auto undo = [&](Index i) { return misalign(faces.faces[i], poses[i].inverse()); };
  return std::make_shared<const Dataset>(faces.withFaces(parallelMap(std::ssize(faces.faces), {}, "", undo)));
}

/// Aligns both sets in one go, so that they end in the same frame.
PreparedFaces alignTogether(const SharedDataset& training, const SharedDataset& gallery, const Progress& progress) {
  std::vector<Image> images = training->images();
  Labels labels = training->labels();
  if (gallery != training) {
    for (const Face& face : gallery->faces) {
      images.push_back(face.image);
      labels.push_back(static_cast<int>(training->subjects.size()) + face.subject);
    }
  }
  std::vector<Pose> poses = estimateGalleryPoses(images, labels, progress);
  PreparedFaces aligned;
  aligned.training = withPosesUndone(*training, poses);
  aligned.gallery =
      gallery == training ? aligned.training : withPosesUndone(*gallery, std::span(poses).last(gallery->faces.size()));
  poses.resize(training->faces.size());
  aligned.alignment = std::move(poses);
  return aligned;
}

TrainingSamples makeSamples(const Dataset& training, const SampleRecipe& recipe, const Progress& progress) {
  TrainingSamples samples;
  samples.bags = recipe.bags ? makeBags(training.faces, *recipe.bags, progress) : Bags{.labels = training.labels()};
  Matrix columns = normalizedColumns(recipe.bags ? ImageList(samples.bags.instances) : ImageList(training),
                                     recipe.normalization, progress);
  samples.bags.instances.clear();
  samples.components = principalComponents(std::move(columns), recipe.components, progress);
  samples.fullBasis =
      std::make_shared<const ProgramBasis>(training.size(), samples.components.mean, samples.components.axes);
  return samples;
}

SampleRecipe recipeFor(const Dataset& training, const TrainingOptions& options) {
  SampleRecipe recipe{options.alignGallery, options.normalization, std::nullopt};
  if (options.mode != TrainingMode::Single) recipe.bags = options.bags;
  const Index bagSize = recipe.bags ? std::ssize(bagPoses(options.bags, training.size(), 0)) : 1;
  const Index samples = std::ssize(training.faces) * bagSize;
  const Index pixels = training.size().pixels();
  recipe.components = std::min(componentLimit(options.subspace, pixels), samples - 1);
  checkMemory(samples, pixels, recipe.components);
  return recipe;
}

Training learnFrom(const TrainingSamples& samples, const TrainingOptions& options, const Progress& progress) {
  SelectionOptions selection = options.selection;
  if (options.mode != TrainingMode::MultipleInstance) selection.rounds = 1;
  auto [learnt, rounds] = learnFromBags(samples.components, samples.bags.labels, samples.bags.bagSize, options.subspace,
                                        selection, progress);
  Training training;
  training.model.subspace = std::move(learnt.subspace);
  training.notes = std::move(learnt.notes);
  training.components = samples.components.axes.cols();
  training.mostDimensions = learnt.mostDimensions;
  training.intrinsicEdges = std::move(learnt.intrinsicEdges);
  training.penaltyEdges = std::move(learnt.penaltyEdges);
  training.instancePoses = samples.bags.poses;
  if (options.mode != TrainingMode::Single) training.rounds = std::move(rounds);
  return training;
}

}  // namespace

class Trainer::Shared {
 public:
  Shared(SharedDataset training, SharedDataset gallery)
      : training_(std::move(training)), gallery_(gallery ? std::move(gallery) : training_) {}

  Training train(Settings settings, const Progress& progress) {
    checkRanges(parametersOf(settings));
    checkFaces(*training_, training_->size());
    if (gallery_ != training_) checkFaces(*gallery_, training_->size());
    if (countSubjects(training_->labels()) < 2) {
      throw InputError(
          training_->name +
          ": training needs images of at least two subjects; put each person's images in a folder of their own");
    }
    const SampleRecipe recipe = recipeFor(*training_, settings.training);

    const std::scoped_lock lock(mutex_);
    const PreparedFaces& faces = preparedFaces(recipe.aligned, progress.part(0, 0.2));
    const TrainingSamples& samples =
        samples_.get(recipe, [&] { return makeSamples(*faces.training, recipe, progress.part(0.2, 0.4)); });
    Training result = learnFrom(samples, settings.training, progress.part(0.4, 0.55));
    result.alignment = faces.alignment;

    Model& model = result.model;
    model.settings = settings;
    model.gallery = {faces.bareGallery, embedGalleryFaces(model, *faces.gallery, progress.part(0.55, 0.6))};
    model.gallery.bagSize = static_cast<int>(model.gallery.embeddings.cols() / std::ssize(faces.gallery->faces));
    const Subspace& subspace = model.subspace;
    const bool spansAll = subspace.directions.cols() + subspace.complement.cols() == samples.components.axes.cols();
    model.programBasis = spansAll ? samples.fullBasis
                                  : std::make_shared<const ProgramBasis>(model.size(), subspace.mean, subspace.span());
    if (settings.recognition.recovery == RecoveryMethod::Robust) {
      model.robust = robust_.get(recipe.aligned, [&] {
        return trainRobustModel(faces.gallery->images(), faces.gallery->labels(), progress.part(0.6, 1));
      });
    }
    return result;
  }

 private:
  const PreparedFaces& preparedFaces(bool aligned, const Progress& progress) {
    return faces_.get(aligned, [&] {
      PreparedFaces faces = aligned ? alignTogether(training_, gallery_, progress) : PreparedFaces{training_, gallery_};
      faces.bareGallery = withoutSurrounds(faces.gallery);
      return faces;
    });
  }

  SharedDataset training_;
  SharedDataset gallery_;
  std::mutex mutex_;
  Memo<bool, PreparedFaces> faces_;
  Memo<SampleRecipe, TrainingSamples> samples_;
  Memo<bool, SharedRobustModel> robust_;
};

Trainer::Trainer(Dataset training)
    : shared_(std::make_shared<Shared>(std::make_shared<const Dataset>(std::move(training)), nullptr)) {}

Trainer::Trainer(Dataset training, Dataset gallery)
    : shared_(std::make_shared<Shared>(std::make_shared<const Dataset>(std::move(training)),
                                       std::make_shared<const Dataset>(std::move(gallery)))) {}

Training Trainer::train(const Settings& settings, const Progress& progress) const {
  return shared_->train(settings, progress);
}

Training trainOnce(Dataset training, const Settings& settings, const Progress& progress) {
  const TrainingOptions& options = settings.training;
  if (options.mode == TrainingMode::Single && !options.galleryBags && !options.alignGallery) {
    for (Face& face : training.faces) face.surround = Image();
  }
  return Trainer(std::move(training)).train(settings, progress);
}

Model train(Dataset training, const Settings& settings, const Progress& progress) {
  return trainOnce(std::move(training), settings, progress).model;
}

}  // namespace loupe
