#pragma once

#include <vector>

#include "core/recognition/trainer.h"

namespace loupe {

/// Chooses how many dimensions to match in by five-fold cross-validation on the training faces, without recovery.
/// No probe has a say in it.
class DimensionChooser {
 public:
  explicit DimensionChooser(const Dataset& training);

  /// From 1 to `dimensions`, which is what these options give on all the training faces. All of them where the faces
  /// are too few to hold any out.
  [[nodiscard]] int choose(const TrainingOptions& options, Metric metric, int dimensions,
                           const Progress& progress = {}) const;

 private:
  struct Fold {
    Trainer trainer;
    Dataset heldOut;
  };

  std::vector<Fold> folds_;
  std::size_t heldOut_ = 0;
};

}  // namespace loupe
