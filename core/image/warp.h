#pragma once

#include "core/image/image.h"
#include "core/image/pose.h"

namespace loupe {

/// What lies beyond an image's edge.
enum class Border { Zero, Replicate, Reflect };

/// Undoes a misalignment: the result at z is `seen` at pose(z), interpolated bilinearly. Each image is measured from
/// its own centre, so `size` may differ from that of `seen`. applyPose(image, pose) is undone by undoPose(..., pose).
[[nodiscard]] Image undoPose(const Image& seen, const Pose& pose, Size size, Border border);

/// Misaligns an image: what `aligned` shows at z, the result shows at pose(z).
[[nodiscard]] Image applyPose(const Image& aligned, const Pose& pose, Size size, Border border);

/// The same for a set of pixels, which is empty beyond the edge.
[[nodiscard]] Mask undoPose(const Mask& seen, const Pose& pose);
[[nodiscard]] Mask applyPose(const Mask& aligned, const Pose& pose);

}  // namespace loupe
