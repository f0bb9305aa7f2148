#pragma once

#include <memory>
#include <optional>

#include "core/io/project/document.h"
#include "core/recognition/trainer.h"

namespace loupe {

// What follows from a document, in three steps. Each result is immutable and holds what it was made from, so a job
// that is given one has a consistent view of everything before it.

struct Loaded {
  std::filesystem::path source;
  ImportOptions options;
  ImportResult imported;
  std::string hash;
  std::optional<Model> savedModel = {};  ///< When the source is a model file; its gallery is then the dataset.

  [[nodiscard]] const Dataset& dataset() const { return imported.dataset; }
};

struct Divided {
  std::shared_ptr<const Loaded> loaded;
  SplitOptions options;
  Split split;
  Trainer trainer;  ///< Of the split's training faces. Other settings may be trained with it too.

  [[nodiscard]] const Dataset& dataset() const { return loaded->dataset(); }
  /// The probes; if there are none, the training faces.
  [[nodiscard]] const FaceIndices& choosableFaces() const {
    return split.probes.empty() ? split.training : split.probes;
  }
  /// The position in the dataset of the probe that stands for Setup::probe.
  [[nodiscard]] int probeAt(int wanted) const;
  /// The unperturbed probe of a setup. An outside probe has the subject -1.
  [[nodiscard]] Face probeOf(const Setup& setup) const;
};

struct Trained {
  std::shared_ptr<const Divided> divided;
  TrainingOptions options;
  Training training;  ///< Ready for every recovery.

  [[nodiscard]] const Dataset& dataset() const { return divided->dataset(); }
  [[nodiscard]] const Model& model() const { return training.model; }
};

/// With the `previous` result for the same source, only what the options change is done again.
[[nodiscard]] Loaded load(const std::filesystem::path& source, const ImportOptions& options, const Loaded* previous,
                          const Progress& progress);
[[nodiscard]] Divided divide(std::shared_ptr<const Loaded> loaded, const SplitOptions& options);
[[nodiscard]] Trained trainOn(std::shared_ptr<const Divided> divided, const TrainingOptions& options,
                              const Progress& progress);

/// The perturbation for faces of this size: an occluder painted at another size is stretched to it.
[[nodiscard]] Perturbation fitted(Perturbation perturbation, Size size);

}  // namespace loupe
