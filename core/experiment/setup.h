#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/data/perturbation.h"
#include "core/data/split.h"
#include "core/recognition/settings.h"

namespace loupe {

enum class ShiftAxes { Both, X, Y };

/// How an experiment perturbs its probes: a fixed pose, and a random one about it.
struct ProbeOptions {
  PerturbationRange range = {};
  Pose centre = {};
  ShiftAxes axes = ShiftAxes::Both;
  bool wholePixels = false;

  bool operator==(const ProbeOptions&) const = default;
};

/// What a table shows: the accuracy, or the mean absolute error in one part of the pose.
enum class Measure { Accuracy, TxError, TyError, ScaleError, AngleError };

/// All that determines one cell of an experiment's table on one split.
struct CellSetup {
  static constexpr int kAllProbes = 1'000'000;

  SplitOptions split = {};
  ProbeOptions probes = {};
  Settings settings = {};
  int probeLimit = kAllProbes;
  bool validateDimension = true;
  Measure measure = Measure::Accuracy;

  bool operator==(const CellSetup&) const = default;
};
[[nodiscard]] Parameters parametersOf(CellSetup& setup);

/// Keys of CellSetup with their values as a user types them, and perhaps kPresetKey.
using Overrides = std::vector<std::pair<std::string, std::string>>;
/// Names one of settingsPresets(), which replaces the Settings before the other keys apply.
inline constexpr std::string_view kPresetKey = "preset";

/// Every key that overrides may name, at its default: for listing, not for setting.
[[nodiscard]] const Parameters& overridableSettings();

/// Throws InputError, naming the key and the allowed values.
void applyOverrides(const Overrides& overrides, CellSetup& setup);

/// It depends on nothing but the seed, the split's number, the face and the probe options, so all methods see the same.
[[nodiscard]] Perturbation perturbationOf(const CellSetup& setup, int face, Size size);

/// The split's probes whose subject is in its gallery, or a random `probeLimit` of them; ascending.
[[nodiscard]] FaceIndices probesOf(const CellSetup& setup, const Split& split, const Dataset& dataset);

}  // namespace loupe
