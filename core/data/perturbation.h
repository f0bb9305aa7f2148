#pragma once

#include <vector>

#include "core/base/parameter.h"
#include "core/data/dataset.h"
#include "core/image/occluder.h"

namespace loupe {

/// What a misaligned crop shows where it reaches past the aligned one.
enum class BorderFill {
  Source,  ///< The face's surround; where it has none, the edge replicated.
  Zero,
  Replicate,
  Reflect,
};
[[nodiscard]] const std::vector<Choice>& borderFillChoices();

/// A misalignment, then an occluder.
struct Perturbation {
  Pose pose;
  BorderFill border = BorderFill::Source;
  Occluder occluder = {};

  bool operator==(const Perturbation&) const = default;
};

[[nodiscard]] Image perturb(const Face& face, const Perturbation& perturbation);

/// The face as a badly placed crop would have caught it, surround included.
[[nodiscard]] Face misalign(const Face& face, const Pose& pose);

/// Uniform ranges of random perturbations.
struct PerturbationRange {
  double shift = 0;      ///< ± pixels, along each axis.
  double scale = 0;      ///< 1 ± this.
  double angle = 0;      ///< ± degrees.
  double occlusion = 0;  ///< The share of the image under a square at a random place.
  BorderFill border = BorderFill::Source;
  OccluderFill fill = OccluderFill::Noise;

  bool operator==(const PerturbationRange&) const = default;
};
[[nodiscard]] Parameters parametersOf(PerturbationRange& range);

/// The mixed misalignment of Yan et al., section IV-D.
inline constexpr PerturbationRange kMixedMisalignment{.shift = 1, .scale = 0.05, .angle = 5};

[[nodiscard]] Pose drawPose(const PerturbationRange& range, Random& random);
[[nodiscard]] Perturbation drawPerturbation(const PerturbationRange& range, Size size, Random& random);

}  // namespace loupe
