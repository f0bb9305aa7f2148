#include "core/io/project/results.h"

#include <algorithm>
#include <numeric>

#include "core/io/model/model_file.h"

namespace loupe {

int Divided::probeAt(int wanted) const {
  const FaceIndices& faces = choosableFaces();
  const auto next = std::ranges::lower_bound(faces, wanted);
  if (next != faces.end()) return *next;
  return faces.empty() ? 0 : faces.front();
}

Face Divided::probeOf(const Setup& setup) const {
  if (!setup.outsideProbe) return dataset().faces[probeAt(setup.probe)];
  const Face& outside = *setup.outsideProbe;
  const Size size = dataset().size();
  return sizeOf(outside.image) == size ? outside : Face{resize(outside.image, size), -1, outside.origin};
}

Loaded load(const std::filesystem::path& source, const ImportOptions& options, const Loaded* previous,
            const Progress& progress) {
  Loaded loaded{source, options};
  if (isModelFile(source)) {
    loaded.savedModel = loadModel(source, progress);
    loaded.imported.dataset = *loaded.savedModel->gallery.dataset;
  } else {
    loaded.imported = importDataset(source, options, progress, previous != nullptr ? &previous->imported : nullptr);
  }
  loaded.hash = savedHash(loaded.dataset());
  return loaded;
}

Divided divide(std::shared_ptr<const Loaded> loaded, const SplitOptions& options) {
  const Dataset& dataset = loaded->dataset();
  if (loaded->savedModel) {
    Split everyFace;
    everyFace.training.resize(dataset.faces.size());
    std::iota(everyFace.training.begin(), everyFace.training.end(), 0);
    return {std::move(loaded), options, std::move(everyFace), Trainer(dataset)};
  }
  Split split = makeSplit(dataset, options);
  auto [training, gallery] = trainingFaces(dataset, split, options);
  Trainer trainer = gallery ? Trainer(std::move(training), std::move(*gallery)) : Trainer(std::move(training));
  return {std::move(loaded), options, std::move(split), std::move(trainer)};
}

Trained trainOn(std::shared_ptr<const Divided> divided, const TrainingOptions& options, const Progress& progress) {
  const RecognitionOptions everyRecovery{.recovery = RecoveryMethod::Robust};
  const std::optional<Model>& saved = divided->loaded->savedModel;
  Training training = saved && saved->settings.training == options
                          ? Training{prepareFor(*saved, everyRecovery, progress)}
                          : divided->trainer.train({options, everyRecovery}, progress);
  return {std::move(divided), options, std::move(training)};
}

Perturbation fitted(Perturbation perturbation, Size size) {
  Mask& mask = perturbation.occluder.mask;
  if (mask.size() > 0 && sizeOf(mask) != size) mask = resize(mask.cast<float>(), size) > 0.5F;
  return perturbation;
}

}  // namespace loupe
