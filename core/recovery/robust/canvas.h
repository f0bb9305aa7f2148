#pragma once

#include "core/image/pose.h"
#include "core/recovery/robust/packed_matrix.h"

namespace loupe::robust {

/// The root mean square distance of the canvas's pixels from its centre.
inline constexpr double kCanvasRadius = 13;

/// The resolutions at which robust recovery works. Every length in this folder, a pose's shift included, is in pixels
/// of `canvas`, so one set of constants serves every working size.
struct Frame {
  Size working;
  Size canvas;  ///< About 32 x 32, in the working size's proportions: for pose and occlusion.
  Size detail;  ///< Up to twice as fine, if the working size has that much: for identity and x̂.

  [[nodiscard]] static Frame of(Size working);
  /// A pose on the canvas, in pixels of another size.
  [[nodiscard]] Pose rescale(const Pose& pose, Size size) const;
  /// Throws InputError, calling the image `name`, unless it is finite and of the working size.
  void check(const Image& image, std::string_view name) const;
};

/// Gaussian blur and resampling as two small matrix products, which at these sizes beat a filter several times over.
class Smoother {
 public:
  /// `sigma` is in pixels of `from`.
  Smoother(Size from, Size to, double sigma);
  Smoother(Size size, double sigma) : Smoother(size, size, sigma) {}

  [[nodiscard]] Image operator()(const Image& image) const;

 private:
  PackedMatrix down_;
  PackedMatrix across_;
};

/// An image with a pose undone.
struct View {
  Image pixels;
  Image inside;  ///< 1 where the image has that pixel, falling to 0 beyond its edge, which is replicated.
};

/// Samples one image at many poses. It interpolates cubically: the blur of linear interpolation varies with the pose,
/// which biases the estimate and costs the fine texture that tells people apart.
class Sampler {
 public:
  explicit Sampler(const Image& image);

  [[nodiscard]] View operator()(const Pose& pose, Size size) const;
  [[nodiscard]] View operator()(const Pose& pose) const { return (*this)(pose, size_); }

 private:
  Size size_;
  Image padded_;
};

[[nodiscard]] inline Image mirrored(const Image& image) { return image.rowwise().reverse(); }
/// The pose of the mirrored image.
[[nodiscard]] inline Pose mirrored(const Pose& pose) { return {-pose.tx, pose.ty, pose.scale, -pose.angle}; }

/// Central differences, with the border replicated.
[[nodiscard]] Image differenceX(const Image& image);
[[nodiscard]] Image differenceY(const Image& image);

/// Each pixel's coordinate from the centre.
[[nodiscard]] Image coordinatesX(Size size);
[[nodiscard]] Image coordinatesY(Size size);

/// A pose as the model file holds it: tx, ty, scale, angle.
[[nodiscard]] Eigen::Vector4f toFloats(const Pose& pose);
[[nodiscard]] Pose fromFloats(const Eigen::Vector4f& values);

/// How far apart two poses put the canvas's pixels: the root mean square.
[[nodiscard]] double separation(const Pose& first, const Pose& second);

}  // namespace loupe::robust
