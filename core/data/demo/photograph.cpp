#include <opencv2/imgproc.hpp>

#include "core/data/demo/portrait.h"
#include "core/image/opencv_view.h"

namespace loupe::demo {
namespace {

using Direction = Eigen::Vector3f;  // x right, y down, z at the viewer.

Image slopeOf(const Image& depth, int alongX, int alongY, float pixelsPerUnit) {
  Image slope(depth.rows(), depth.cols());
  cv::Sobel(openCvView(depth), openCvView(slope), CV_32F, alongX, alongY, 3, pixelsPerUnit / 8, 0,
            cv::BORDER_REPLICATE);
  return slope;
}

/// 1 in the lamp's light, falling softly to 0 where the relief rises between a point and the lamp.
Image unshadowed(const Image& depth, const Direction& lamp, float pixelsPerUnit) {
  const Eigen::Vector2f towards = lamp.head<2>().normalized();
  const float rise = lamp.z() / lamp.head<2>().norm();
  Image blocked = Image::Zero(depth.rows(), depth.cols());
  for (const float distance : {0.17F, 0.34F, 0.5F, 0.75F}) {
    const Index dx = std::lround(towards.x() * distance * pixelsPerUnit);
    const Index dy = std::lround(towards.y() * distance * pixelsPerUnit);
    const auto shifted = [&](auto& image, Index x, Index y) {
      return image.block(std::max<Index>(y, 0), std::max<Index>(x, 0), image.rows() - std::abs(y),
                         image.cols() - std::abs(x));
    };
    auto here = shifted(blocked, -dx, -dy);
    here += ((shifted(depth, dx, dy) - shifted(depth, -dx, -dy)) / distance - rise + 0.3F).max(0).min(1);
  }
  return (1 - 0.4F * blocked).max(0);
}

/// Linear radiance: a lamp with a highlight, and a sky that lights what faces up and forwards.
Image shade(const Canvas& canvas, const Image& depth, const Scene& scene) {
  const Direction lamp(std::sin(scene.azimuth) * std::cos(scene.elevation), -std::sin(scene.elevation),
                       std::cos(scene.azimuth) * std::cos(scene.elevation));
  const Image slopeX = slopeOf(depth, 1, 0, canvas.pixelsPerUnit());
  const Image slopeY = slopeOf(depth, 0, 1, canvas.pixelsPerUnit());
  const Image normalZ = (1 + slopeX.square() + slopeY.square()).rsqrt();
  const auto facing = [&](const Direction& to) { return (to.z() - to.x() * slopeX - to.y() * slopeY) * normalZ; };

  constexpr float kWrap = 0.15F;  // Skin carries light a little way round into the shade.
  const Image lit = (1 - scene.ambient) * unshadowed(depth, lamp, canvas.pixelsPerUnit());
  const Image light = lit * ((facing(lamp) + kWrap) / (1 + kWrap)).max(0) +
                      scene.ambient * (0.45F + 0.55F * facing(Direction(0, -0.35F, 0.94F)));
  const Image highlight =
      facing((lamp + Direction::UnitZ()).normalized()).max(0.2F).square().square().square().square().square();
  return scene.exposure * (canvas.layer(&Surface::albedo) * light + canvas.layer(&Surface::gloss) * lit * highlight);
}

/// A small turn of the head, as parallax about the plane of the eyes.
Image turn(const Image& frontal, const Canvas& canvas, const Image& depth, const Scene& scene) {
  const float unit = canvas.pixelsPerUnit();
  Image parallax = depth.max(0.6F);
  const int window = 2 * static_cast<int>(0.3F * unit) + 1;  // Smooth, or steps in depth would tear the picture.
  cv::blur(openCvView(parallax), openCvView(parallax), {window, window});
  const Point eye{canvas.origin().x + unit, canvas.origin().y};
  const float eyePlane = parallax(std::lround(eye.y), std::lround(eye.x));
  parallax = (parallax - eyePlane) * unit;

  const auto count = [](Index size) { return Eigen::ArrayXf::LinSpaced(size, 0, static_cast<float>(size - 1)).eval(); };
  const Image fromX = (-scene.yaw * parallax).rowwise() + count(depth.cols()).transpose();
  const Image fromY = (-scene.pitch * parallax).colwise() + count(depth.rows());
  Image turned(depth.rows(), depth.cols());
  cv::remap(openCvView(frontal), openCvView(turned), openCvView(fromX), openCvView(fromY), cv::INTER_LINEAR,
            cv::BORDER_REPLICATE);
  return turned;
}

}  // namespace

Image photograph(const Canvas& canvas, const Scene& scene) {
  const Image depth = canvas.layer(&Surface::depth);
  const Image cover = canvas.layer(&Surface::cover);
  const Image grey = (1.15F * shade(canvas, depth, scene).max(0).sqrt() - 0.08F).max(0).min(1);  // The camera's curve.
  return turn(cover * grey + (1 - cover) * scene.backdrop, canvas, depth, scene);
}

}  // namespace loupe::demo
