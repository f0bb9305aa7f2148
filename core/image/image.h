#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/base/matrix.h"

namespace loupe {

/// Grey levels, 0 for black to 1 for white unless normalised. Indexed (y, x).
using Image = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
/// A set of pixels. Indexed (y, x).
using Mask = Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] Index pixels() const { return Index{width} * height; }
  bool operator==(const Size&) const = default;
};

/// "28x32", width first.
[[nodiscard]] std::string toString(Size size);
/// Reads "28x32". Throws InputError.
[[nodiscard]] Size parseSize(std::string_view text);

template <typename Pixels>
[[nodiscard]] Size sizeOf(const Eigen::DenseBase<Pixels>& image) {
  return {static_cast<int>(image.cols()), static_cast<int>(image.rows())};
}

/// The pixels row by row, without copying.
[[nodiscard]] inline Eigen::Map<const Vector> asVector(const Image& image) { return {image.data(), image.size()}; }

/// The inverse of asVector.
[[nodiscard]] Image toImage(const Eigen::Ref<const Vector>& pixels, Size size);

/// Images of one size as the columns of a matrix.
[[nodiscard]] Matrix toColumns(std::span<const Image> images);

/// Averages areas when shrinking and interpolates when enlarging. Stretches if the proportions differ.
[[nodiscard]] Image resize(const Image& image, Size size);

/// Gaussian blur with the border replicated; `sigma` is in pixels.
[[nodiscard]] Image blur(const Image& image, double sigma);

}  // namespace loupe
