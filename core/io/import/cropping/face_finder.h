#pragma once

#include <optional>
#include <span>

#include "core/image/eyes.h"
#include "core/io/import/sources/photo.h"

namespace loupe {

struct FoundFace {
  Eyes eyes;              ///< In the photo, from its top left pixel.
  double width = 0;       ///< Of the face, in the photo's pixels.
  bool eyesSeen = false;  ///< Otherwise they are put where a face usually has them.
  bool certain = false;   ///< Otherwise it may be no face at all.
  bool alone = true;      ///< Otherwise this is the largest of several.
};

/// Looks for a frontal face tilted by up to about 40 degrees, and at least a fortieth of the photo across.
[[nodiscard]] std::optional<FoundFace> findFace(const Photo& photo);

enum class Shot {
  FaceCrop,  ///< A face fills it, or it is too small to be anything else.
  Photo,     ///< A face with much around it.
  Unclear,   ///< No face was found.
};

struct ShotVerdict {
  Shot shot = Shot::FaceCrop;
  std::optional<FoundFace> face = {};
};

/// Tells an uncropped photo from a face crop. Only a certain face makes a photo.
[[nodiscard]] ShotVerdict judgeShot(const Photo& photo);

/// Whether an image without a visible face is too large or too wide to be taken for a face crop in silence.
[[nodiscard]] inline bool mayBeUncropped(Size size) { return size.height > 200 || size.width > 1.2 * size.height; }

/// Where crops of one size show the eyes, from the centre: as found in their mean, or else standardEyes.
[[nodiscard]] Eyes framingOf(std::span<const Image* const> crops);

}  // namespace loupe
