#pragma once

#include <array>

#include "core/image/pose.h"

namespace loupe {

/// The centres of the eyes; `left` is the one on the left of the image.
struct Eyes {
  Point left;
  Point right;

  bool operator==(const Eyes&) const = default;
};

/// Where a crop of this size puts the eyes, from its centre.
[[nodiscard]] inline Eyes standardEyes(Size crop) {
  const double halfDistance = 0.21 * crop.width;
  const double y = -0.16 * crop.height;
  return {{-halfDistance, y}, {halfDistance, y}};
}

/// The pose that takes one pair of eyes to another.
[[nodiscard]] inline Pose poseBetween(const Eyes& aligned, const Eyes& seen) {
  return fitPose(std::array{aligned.left, aligned.right}, std::array{seen.left, seen.right});
}

}  // namespace loupe
