#pragma once

#include <string_view>
#include <vector>

#include "core/recovery/robust/pose_search.h"
#include "core/recovery/robust/robust_model.h"

namespace loupe::robust {

/// A state on the way to an estimate.
struct Waypoint {
  std::string_view stage;
  Pose pose;            ///< From the common frame.
  Image occluded = {};  ///< Over the probe itself, on the canvas, from 0 to 1; empty before it is looked for.
};

/// Who a probe shows, where, and what hides it.
struct Identification {
  int subject = 0;
  Vector scores;                ///< By label: about 1 for a gallery image of that subject, about 0 for a stranger.
  std::vector<Waypoint> trail;  ///< It ends with the estimate.
  LinearModel appearance;       ///< The subject's.
  float explained = 0;          ///< PoseFit::agreement times the share of the face that is visible.
  bool converged = false;
};

/// Keeps several poses in play and scores every subject at each, since neither is certain without the other:
///
///  1. Search a grid of poses, and refine the best few against the average face.
///  2. If nobody leads clearly, try more poses; if nobody even scores well, look beyond the range.
///  3. Refine again against each of the subjects that score best.
///  4. Find the occluder against the leading subject, and score again without it.
///  5. If much is hidden and the lead is narrow, repeat 3 and 4.
[[nodiscard]] Identification identify(const RobustModel& model, const Image& probe, const PoseRange& range,
                                      const Progress& progress);

}  // namespace loupe::robust
