#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/parameter.h"
#include "core/image/normalization.h"
#include "core/recovery/program/program_options.h"
#include "core/recovery/robust/robust_recovery.h"
#include "core/subspace/bags.h"
#include "core/subspace/instance_selection.h"
#include "core/subspace/subspace_options.h"

namespace loupe {

enum class TrainingMode {
  Single,            ///< Each face once.
  Virtual,           ///< Every instance of each face's bag.
  MultipleInstance,  ///< The instances that Li et al.'s Algorithm 1 selects.
};

/// What a model is made from; changing any of it means training again.
struct TrainingOptions {
  Normalization normalization = Normalization::None;
  /// Aligns the training and gallery faces to each other first, which also centres their bags on the estimated pose.
  bool alignGallery = false;
  SubspaceOptions subspace = {};
  TrainingMode mode = TrainingMode::Single;
  BagOptions bags = {};
  SelectionOptions selection = {};
  bool galleryBags = false;

  bool operator==(const TrainingOptions&) const = default;
};

enum class RecoveryMethod { None, Mar, Robust };
[[nodiscard]] const std::vector<Choice>& recoveryChoices();

enum class Metric { Euclidean, Cosine };

/// What ranks the subjects after robust recovery. The other recoveries always use the subspace.
enum class Matcher { Robust, Subspace };

/// How a trained model treats a probe.
struct RecognitionOptions {
  RecoveryMethod recovery = RecoveryMethod::Robust;
  Matcher matcher = Matcher::Robust;
  Metric metric = Metric::Cosine;
  bool probeBags = false;
  ProgramOptions program = {};
  RobustOptions robust = {};

  [[nodiscard]] bool usesRobustMatcher() const {
    return recovery == RecoveryMethod::Robust && matcher == Matcher::Robust;
  }
  bool operator==(const RecognitionOptions&) const = default;
};

/// The defaults are the product's best settings.
struct Settings {
  TrainingOptions training = {};
  RecognitionOptions recognition = {};

  bool operator==(const Settings&) const = default;
};

/// Each includes the parameters of its parts. Keys are unique across Settings.
[[nodiscard]] Parameters parametersOf(TrainingOptions& options);
[[nodiscard]] Parameters parametersOf(RecognitionOptions& options);
[[nodiscard]] Parameters parametersOf(Settings& settings);

/// The MAR paper as written: raw grey levels, Fisherface LDA, the full complement, Algorithm 1, nearest neighbour.
[[nodiscard]] Settings paperSettings();

/// "default" and "paper".
[[nodiscard]] const std::vector<Choice>& settingsPresets();
/// Throws InputError, listing the names.
[[nodiscard]] Settings presetSettings(std::string_view name);

}  // namespace loupe
