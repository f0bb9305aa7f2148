#include "core/image/occluder.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/image/eyes.h"

namespace loupe {
namespace {

template <typename Inside>
Mask maskWhere(Size size, Inside inside) {
  const Point centre = centreOf(size);
  return Mask::NullaryExpr(size.height, size.width, [&](Index y, Index x) {
    return inside(Point{static_cast<double>(x) - centre.x, static_cast<double>(y) - centre.y});
  });
}

Image whiteNoise(Size size, Random& random) {
  Image noise(size.height, size.width);
  for (float& pixel : std::span(noise.data(), noise.size())) pixel = static_cast<float>(random.uniform());
  return noise;
}

Image fillPattern(const Occluder& occluder, Size size) {
  Random random(occluder.seed);
  switch (occluder.fill) {
    case OccluderFill::Black:
      return Image::Zero(size.height, size.width);
    case OccluderFill::White:
      return Image::Ones(size.height, size.width);
    case OccluderFill::Noise:
      return whiteNoise(size, random);
    case OccluderFill::Texture:
      break;
  }
  const Image blotches = resize(whiteNoise({6, 6}, random), size);
  return 0.65F * blotches + 0.35F * resize(whiteNoise({16, 16}, random), size);
}

}  // namespace

const std::vector<Choice>& occluderFillChoices() {
  static const std::vector<Choice> choices = {
      {"black", "Black"}, {"white", "White"}, {"noise", "Noise"}, {"texture", "Texture"}};
  return choices;
}

bool Occluder::operator==(const Occluder& other) const {
  return fill == other.fill && seed == other.seed && sizeOf(mask) == sizeOf(other.mask) && (mask == other.mask).all();
}

Image occlude(Image image, const Occluder& occluder) {
  if (occluder.mask.size() == 0) return image;
  if (sizeOf(occluder.mask) != sizeOf(image)) {
    throw InputError("the occluder is " + toString(sizeOf(occluder.mask)) + ", but the image is " +
                     toString(sizeOf(image)));
  }
  return occluder.mask.select(fillPattern(occluder, sizeOf(image)), image);
}

Mask rectangleMask(Size image, int left, int top, Size rectangle) {
  return Mask::NullaryExpr(image.height, image.width, [&](Index y, Index x) {
    return x >= left && x < left + rectangle.width && y >= top && y < top + rectangle.height;
  });
}

Mask strokeMask(Size image, Point from, Point to, double radius) {
  const Eigen::Vector2d along(to.x - from.x, to.y - from.y);
  return maskWhere(image, [&](Point point) {
    const Eigen::Vector2d offset(point.x - from.x, point.y - from.y);
    const double nearest = std::clamp(offset.dot(along) / std::max(along.squaredNorm(), 1e-12), 0.0, 1.0);
    return (offset - nearest * along).norm() <= radius;
  });
}

Mask sunglassesMask(Size image) {
  const Point eye = standardEyes(image).right;
  return maskWhere(image, [&](Point point) {
    const double across = (std::abs(point.x) - eye.x) / (0.19 * image.width);
    const double down = (point.y - eye.y) / (0.125 * image.height) - 0.15;
    const bool lens = std::pow(std::abs(across), 3) + std::pow(std::abs(down), 3) <= 1;
    const bool frame = std::abs(down + 0.5) <= 0.25;
    return lens || frame;
  });
}

Mask scarfMask(Size image) {
  return maskWhere(image, [&](Point point) {
    const double across = point.x / image.width;
    return point.y / image.height >= 0.2 - 0.3 * across * across;
  });
}

double overlap(const Mask& first, const Mask& second) {
  const auto either = static_cast<double>((first || second).count());
  return either == 0 ? 1 : static_cast<double>((first && second).count()) / either;
}

}  // namespace loupe
