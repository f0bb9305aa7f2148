#include "core/io/import/cropping/crop.h"

#include <algorithm>
#include <cmath>

#include "core/image/warp.h"

namespace loupe {
namespace {

Pose fromCorner(Size photo) { return {centreOf(photo).x, centreOf(photo).y}; }

}  // namespace

Pose cropOf(const Eyes& inPhoto, Size photo, const Eyes& framing) {
  return fromCorner(photo).inverse() * poseBetween(framing, inPhoto);
}

std::string faultOf(const Eyes& inPhoto, Size photo) {
  const auto inside = [photo](Point eye) {
    return eye.x >= 0 && eye.y >= 0 && eye.x <= photo.width && eye.y <= photo.height;
  };
  if (!inside(inPhoto.left) || !inside(inPhoto.right)) return "an eye lies outside the image";
  return distanceOf(inPhoto) < 3 ? "the eyes are less than 3 pixels apart" : "";
}

Eyes eyesOf(const Pose& crop, Size photo, const Eyes& framing) {
  const Pose toPhoto = fromCorner(photo) * crop;
  return {toPhoto(framing.left), toPhoto(framing.right)};
}

Image cutOut(const Photo& photo, const Pose& crop, Size size) {
  // A warp only interpolates, so it works at about the photo's own resolution and the averaging comes after.
  const Pose toPixels = Pose{.scale = 1 / photo.reduction()} * crop;
  const double mostZoom = std::max(1, 2048 / std::max(size.width, size.height));
  const auto zoom = static_cast<int>(std::clamp(std::ceil(toPixels.scale - 0.2), 1.0, mostZoom));
  const Size zoomed{size.width * zoom, size.height * zoom};
  return resize(undoPose(photo.pixels, toPixels * Pose{.scale = 1.0 / zoom}, zoomed, Border::Replicate), size);
}

Image cutOut(const Photo& photo, const PhotoLoader& load, const Pose& crop, Size size) {
  const double allowedReduction = std::max(1.0, crop.scale / 1.5);
  if (photo.reduction() <= allowedReduction) return cutOut(photo, crop, size);
  const double detail = std::max(photo.size.width, photo.size.height) / allowedReduction;
  return cutOut(load(static_cast<int>(detail)), crop, size);
}

double stretchBetween(Size a, Size b) {
  const double ratio = static_cast<double>(a.width) * b.height / a.height / b.width;
  return std::max(ratio, 1 / ratio);
}

}  // namespace loupe
