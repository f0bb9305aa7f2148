#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "core/image/image.h"

namespace loupe {

/// A decoded image, upright and grey, perhaps at a reduced resolution.
struct Photo {
  Image pixels;
  Size size;               ///< At full resolution, in which eye positions are given.
  std::string doubt = {};  ///< For the user, when the pixels may not be all that the file was meant to show.

  /// Full-resolution pixels to one of `pixels`.
  [[nodiscard]] double reduction() const { return static_cast<double>(size.width) / pixels.cols(); }
};

/// The detail that finding, showing and usually cropping a face need: the pixels along a photo's longer side.
inline constexpr int kUsualDetail = 1000;

inline constexpr std::string_view kNotAnImage = "not a PGM, PNG, JPEG, BMP, GIF, TIFF or WebP image";

/// Loads one image with at least `detail` pixels along its longer side, if it has that many.
/// Throws InputError with the bare cause. May be called from any thread.
using PhotoLoader = std::function<Photo(int detail)>;

/// Decodes PGM, PNG, JPEG, BMP, GIF, TIFF or WebP, by content. An 8-bit grey level is exactly value / 255.
/// Throws InputError with the bare cause for anything else, and for a damaged, truncated or oversized image.
[[nodiscard]] Photo decodePhoto(std::string_view bytes, int detail = kUsualDetail);

[[nodiscard]] PhotoLoader fileLoader(std::filesystem::path file);

/// Whether a file that starts with these bytes claims to be an image that decodePhoto reads.
[[nodiscard]] bool startsAsImage(std::string_view head);
/// The same for a file; true if it cannot be read, so that loading it reports why.
[[nodiscard]] bool isImageFile(const std::filesystem::path& file);

}  // namespace loupe
