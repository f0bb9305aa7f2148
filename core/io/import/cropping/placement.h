#pragma once

#include <optional>
#include <string>

#include "core/io/import/cropping/eye_file.h"
#include "core/io/import/cropping/face_finder.h"

namespace loupe {

enum class CropMethod {
  Whole,   ///< The image is a face crop already.
  Given,   ///< By the eye file, or by the source.
  Found,   ///< By finding the face and its eyes.
  Failed,  ///< No face was found; the image waits for the user.
};

/// Where a photo's face is, and how that is known.
struct Placement {
  CropMethod method = CropMethod::Whole;
  std::optional<Eyes> eyes = {};  ///< In the photo, from its top left pixel.
  std::string doubt = {};         ///< Why the user should look at it, or why it failed; else empty.
};

/// Whether two pairs of eyes differ only as two markings of one face do.
[[nodiscard]] bool sameFace(const Eyes& a, const Eyes& b);

/// Adds the photo's own doubt to that about its face.
[[nodiscard]] Placement withDoubtOf(const Photo& photo, Placement placement);

[[nodiscard]] Placement placeFound(const std::optional<FoundFace>& face);

/// By the photo's row; by finding the face where the row is null, or implausible and contradicted by the photo.
[[nodiscard]] Placement placeByEyeFile(const Photo& photo, const EyeFile& file, const EyeFile::Row* row);

}  // namespace loupe
