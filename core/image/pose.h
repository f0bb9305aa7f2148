#pragma once

#include <span>

#include "core/image/image.h"

namespace loupe {

/// In pixels, x right and y down; from the image's centre unless said otherwise.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

/// The centre ((w-1)/2, (h-1)/2), counted from the top left pixel.
[[nodiscard]] inline Point centreOf(Size size) { return {(size.width - 1) / 2.0, (size.height - 1) / 2.0}; }

/// How an image is misaligned: the aligned point z is seen at [[a, b], [-b, a]] z + (tx, ty),
/// with a = scale cos(angle) and b = scale sin(angle).
struct Pose {
  double tx = 0;
  double ty = 0;
  double scale = 1;
  double angle = 0;  ///< Degrees, anticlockwise on screen.

  [[nodiscard]] static Pose fromCoefficients(double a, double b, double tx, double ty);
  [[nodiscard]] double a() const;
  [[nodiscard]] double b() const;

  /// Where the aligned point is seen.
  [[nodiscard]] Point operator()(Point aligned) const;
  [[nodiscard]] Pose inverse() const;
  bool operator==(const Pose&) const = default;
};

/// `inner` first, then `outer`.
[[nodiscard]] Pose operator*(const Pose& outer, const Pose& inner);

/// The least-squares pose that takes each aligned point to its seen one; a shift if the aligned points coincide.
[[nodiscard]] Pose fitPose(std::span<const Point> aligned, std::span<const Point> seen);

}  // namespace loupe
