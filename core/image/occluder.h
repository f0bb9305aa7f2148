#pragma once

#include <vector>

#include "core/base/parameter.h"
#include "core/base/random.h"
#include "core/image/pose.h"

namespace loupe {

enum class OccluderFill { Black, White, Noise, Texture };
[[nodiscard]] const std::vector<Choice>& occluderFillChoices();

/// Something in front of the face, in the probe's own frame.
struct Occluder {
  Mask mask;  ///< Empty for none; otherwise of the probe's size.
  OccluderFill fill = OccluderFill::Black;
  Seed seed = 0;  ///< Of the noise or texture.

  [[nodiscard]] bool operator==(const Occluder& other) const;
};

[[nodiscard]] Image occlude(Image image, const Occluder& occluder);

/// A rectangle from its top left pixel, cut off at the image's edge.
[[nodiscard]] Mask rectangleMask(Size image, int left, int top, Size rectangle);
/// The pixels within `radius` of the line between two points.
[[nodiscard]] Mask strokeMask(Size image, Point from, Point to, double radius);
/// Disguises for an aligned face with the standard eye positions.
[[nodiscard]] Mask sunglassesMask(Size image);
[[nodiscard]] Mask scarfMask(Size image);

/// Intersection over union; 1 when both are empty.
[[nodiscard]] double overlap(const Mask& first, const Mask& second);

}  // namespace loupe
