#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/parameter.h"
#include "core/data/dataset.h"
#include "core/data/perturbation.h"

namespace loupe {

/// Which faces train the model and which test it; each list is ascending.
struct Split {
  FaceIndices training;
  FaceIndices probes;
  FaceIndices gallery = {};  ///< What probes are matched to; empty when that is the training faces.

  [[nodiscard]] const FaceIndices& enrolled() const { return gallery.empty() ? training : gallery; }
  bool operator==(const Split&) const = default;
};

enum class SplitKind {
  PerSubject,  ///< The papers' NxTy. A subject with too few images trains with all that it has.
  Fraction,    ///< A share of each subject's images, and at least one.
  Folds,       ///< Stratified k-fold: in k consecutive splits each face is a probe once.
  File,        ///< As listed.
};

/// Which faces are badly cropped on purpose: Li et al.'s "noisy" faces. Probes are perturbed separately.
enum class NoisyFaces { None, Training, Gallery, Both };

/// Determines the training, gallery and probe faces of one trial.
struct SplitOptions {
  static constexpr int kMostPerSubject = 10'000;

  SplitKind kind = SplitKind::PerSubject;
  int perSubject = 4;
  double fraction = 0.5;
  int folds = 5;
  /// The share of the subjects who only train the subspace; the others are split into gallery and probes.
  double subjectsApart = 0;
  int seed = 1;
  int number = 1;  ///< Which split of the seed's sequence, fold after fold, or of the file.
  NoisyFaces noisy = NoisyFaces::None;
  PerturbationRange noise = {.shift = 2, .scale = 0.08, .angle = 8};
  std::string file = {};           ///< Where `listed` was read from (readSplits in core/io).
  std::vector<Split> listed = {};  ///< For SplitKind::File.

  bool operator==(const SplitOptions&) const = default;
};
/// All but the file.
[[nodiscard]] Parameters parametersOf(SplitOptions& options);

/// Identical images stay on one side of a random split.
/// There may be no probes. Throws InputError for a listed split that is missing or does not fit the dataset.
[[nodiscard]] Split makeSplit(const Dataset& dataset, const SplitOptions& options);

/// How badly this face of the dataset is cropped for training: the identity unless the options say so.
[[nodiscard]] Pose trainingCropError(const SplitOptions& options, int face);

/// What a Trainer takes.
struct TrainingFaces {
  Dataset training;
  std::optional<Dataset> gallery;  ///< Nothing when it is the training faces.
};

/// Copies of the split's faces in its order, misaligned where the options say so.
[[nodiscard]] TrainingFaces trainingFaces(const Dataset& dataset, const Split& split, const SplitOptions& options);

/// As the papers name it, such as "N4T6", "50%:50%" or "5-fold".
[[nodiscard]] std::string nameOf(const SplitOptions& options, const Dataset& dataset);

}  // namespace loupe
