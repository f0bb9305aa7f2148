#pragma once

#include "core/image/eyes.h"
#include "core/io/import/sources/photo.h"

namespace loupe {

// A crop is a Pose from the crop's centre to the photo's centre, in full-resolution pixels. Eyes in a photo are counted
// from its top left pixel. A framing is where a crop shows the eyes, from its centre.

[[nodiscard]] Pose cropOf(const Eyes& inPhoto, Size photo, const Eyes& framing);

/// Why no crop can be cut by these eyes; empty if one can.
[[nodiscard]] std::string faultOf(const Eyes& inPhoto, Size photo);

/// The inverse of cropOf.
[[nodiscard]] Eyes eyesOf(const Pose& crop, Size photo, const Eyes& framing);

/// The part of the photo that the crop covers, averaged down to `size`. The photo's edge is replicated.
[[nodiscard]] Image cutOut(const Photo& photo, const Pose& crop, Size size);

/// The same, loading the photo again where `photo` was reduced too far for so small a face.
[[nodiscard]] Image cutOut(const Photo& photo, const PhotoLoader& load, const Pose& crop, Size size);

/// By what factor, at least 1, resampling one size to the other distorts a face.
[[nodiscard]] double stretchBetween(Size a, Size b);

}  // namespace loupe
