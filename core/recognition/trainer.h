#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/recognition/model.h"

namespace loupe {

/// A model, and how it came about.
struct Training {
  Model model;
  std::vector<std::string> notes;  ///< For the user: settings that the data could not honour.
  Index components = 0;            ///< What W and W♯ had to share.
  Index mostDimensions = 0;        ///< What W could have if asked for all.
  /// Between training faces; with bags, between the last round's instances, in the order of its selection.
  std::vector<Graph::Edge> intrinsicEdges;
  std::vector<Graph::Edge> penaltyEdges;
  std::vector<Pose> alignment;  ///< Undone for each training face; empty unless the gallery is aligned.
  /// With bags: the pose applied to make each instance from its (aligned) training face, bag after bag.
  std::vector<Pose> instancePoses;
  /// With bags: the instances that each round was trained on.
  std::vector<Selection> rounds;
};

/// Trains models on one set of faces, and keeps what the next model may share with the last: the alignment, the
/// principal components, the program's basis and the robust model. Two models that have the same programBasis (or the
/// same robust model) recover a probe alike, so one recovery serves both. Calls from several threads take turns.
class Trainer {
 public:
  /// The training faces are also the gallery.
  explicit Trainer(Dataset training);
  /// The subspace is learnt from `training`; probes are matched to `gallery`, whose subjects may be others.
  Trainer(Dataset training, Dataset gallery);

  /// The model is ready for settings.recognition; with robust recovery there, it is ready for every recovery.
  /// Throws InputError when the faces cannot support the settings, or would not fit in memory.
  [[nodiscard]] Training train(const Settings& settings, const Progress& progress = {}) const;

 private:
  class Shared;
  std::shared_ptr<Shared> shared_;
};

/// Trains without keeping anything for another model, which takes less memory.
[[nodiscard]] Training trainOnce(Dataset training, const Settings& settings, const Progress& progress = {});

/// The model of trainOnce.
[[nodiscard]] Model train(Dataset training, const Settings& settings = {}, const Progress& progress = {});

}  // namespace loupe
