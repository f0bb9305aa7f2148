#pragma once

#include <algorithm>
#include <cmath>

#include "core/image/pose.h"

namespace loupe::demo {

/// An ellipse, or the box around it, in face units: the eyes are at (-1, 0) and (1, 0), y points down and depth points
/// at the viewer.
struct Oval {
  float x = 0;
  float y = 0;
  float halfWidth = 1;
  float halfHeight = 1;

  /// The squared distance from the centre, which is 1 on the outline.
  [[nodiscard]] float reach(float atX, float atY) const {
    const float u = (atX - x) / halfWidth;
    const float v = (atY - y) / halfHeight;
    return u * u + v * v;
  }
};

/// One point of a relief.
struct Surface {
  float depth = -2;
  float albedo = 0;
  float gloss = 0;
  float cover = 0;  ///< 0 where the backdrop shows.

  void tint(float grey, float opacity) { albedo += (grey - albedo) * opacity; }
  /// Lays another surface over this one.
  void overlay(const Surface& top) {
    depth += (top.depth - depth) * top.cover;
    gloss += (top.gloss - gloss) * top.cover;
    cover += (1 - cover) * top.cover;
    if (cover > 0) tint(top.albedo, top.cover / cover);
  }
};

/// 1 at a reach of 0, falling smoothly to 0 at a reach of 1.
[[nodiscard]] inline float bell(float reach) {
  const float rest = std::max(0.0F, 1 - reach);
  return rest * rest;
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may lie on either side.
[[nodiscard]] inline float ramp(float value, float from, float to) {
  const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

[[nodiscard]] inline float square(float value) { return value * value; }

/// A head seen from the front, as a relief to be lit.
class Canvas {
 public:
  /// `origin` is the point between the eyes, from the top left pixel.
  Canvas(Size size, Point origin, float pixelsPerUnit)
      : size_(size), origin_(origin), pixelsPerUnit_(pixelsPerUnit), surfaces_(size.pixels()) {}

  [[nodiscard]] float pixelsPerUnit() const { return pixelsPerUnit_; }
  [[nodiscard]] Point origin() const { return origin_; }

  /// How much of a pixel a shape covers when the pixel lies this far inside its outline.
  [[nodiscard]] float coverage(float inside) const { return std::clamp(0.5F + inside * pixelsPerUnit_, 0.0F, 1.0F); }
  /// The same for a line of this thickness, which may be thinner than a pixel.
  [[nodiscard]] float stroke(float distance, float thickness) const {
    return coverage(distance + thickness / 2) - coverage(distance - thickness / 2);
  }

  /// Calls brush(x, y, surface) for every pixel in the box.
  template <typename Brush>
  void paint(const Oval& box, Brush brush) {
    const auto pixel = [this](double origin, float at, int count) {
      return std::clamp(static_cast<int>(std::ceil(origin + at * pixelsPerUnit_)), 0, count);
    };
    const int left = pixel(origin_.x, box.x - box.halfWidth, size_.width);
    const int right = pixel(origin_.x, box.x + box.halfWidth, size_.width);
    const int bottom = pixel(origin_.y, box.y + box.halfHeight, size_.height);
    for (int row = pixel(origin_.y, box.y - box.halfHeight, size_.height); row < bottom; ++row) {
      const auto y = static_cast<float>(row - origin_.y) / pixelsPerUnit_;
      for (int column = left; column < right; ++column) {
        brush(static_cast<float>(column - origin_.x) / pixelsPerUnit_, y, surfaces_[row * size_.width + column]);
      }
    }
  }

  /// The same on both halves of the face, with x measured outwards from the middle.
  template <typename Brush>
  void paintBoth(const Oval& box, Brush brush) {
    paint(box, brush);
    paint({-box.x, box.y, box.halfWidth, box.halfHeight}, [&](float x, float y, Surface& at) { brush(-x, y, at); });
  }

  /// A smooth bump, whose albedo is multiplied by up to `shade`. One off the middle is mirrored.
  void mould(const Oval& oval, float height, float shade = 1) {
    const auto brush = [&](float x, float y, Surface& at) {
      const float weight = bell(oval.reach(x, y));
      at.depth += height * weight;
      at.albedo *= 1 + (shade - 1) * weight;
    };
    oval.x == 0 ? paint(oval, brush) : paintBoth(oval, brush);
  }

  [[nodiscard]] Image layer(float Surface::*field) const {
    Image image(size_.height, size_.width);
    std::ranges::transform(surfaces_, image.data(), field);
    return image;
  }

 private:
  Size size_;
  Point origin_;
  float pixelsPerUnit_;
  std::vector<Surface> surfaces_;
};

}  // namespace loupe::demo
