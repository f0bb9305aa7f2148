#pragma once

#include <array>
#include <cmath>

#include "core/image/pose.h"

namespace loupe {

/// The centres of the eyes; `left` is the one on the left of the image.
struct Eyes {
  Point left;
  Point right;

  bool operator==(const Eyes&) const = default;
};

[[nodiscard]] inline double distanceOf(const Eyes& eyes) {
  return std::hypot(eyes.right.x - eyes.left.x, eyes.right.y - eyes.left.y);
}

/// Where a crop of this size puts the eyes, from its centre.
[[nodiscard]] inline Eyes standardEyes(Size crop) {
  const double halfDistance = 0.19 * crop.width;
  const double y = -0.13 * crop.height;
  return {{-halfDistance, y}, {halfDistance, y}};
}

/// A crop of this size with the margin that is kept around it (see Face::surround).
[[nodiscard]] inline Size surroundSize(Size crop) {
  const int margin = crop.height / 4;
  return {crop.width + 2 * margin, crop.height + 2 * margin};
}

/// The crop in the middle of a surround.
[[nodiscard]] inline Image middleOf(const Image& surround, Size crop) {
  return surround.block((surround.rows() - crop.height) / 2, (surround.cols() - crop.width) / 2, crop.height,
                        crop.width);
}

/// The pose that takes one pair of eyes to another.
[[nodiscard]] inline Pose poseBetween(const Eyes& aligned, const Eyes& seen) {
  return fitPose(std::array{aligned.left, aligned.right}, std::array{seen.left, seen.right});
}

}  // namespace loupe
