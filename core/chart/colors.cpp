#include "core/chart/colors.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <opencv2/imgproc.hpp>

namespace loupe {
namespace {

constexpr int kShades = 255;  // Odd, so that the diverging map has an exact middle.

cv::Mat3b viridis() {
  cv::Mat1b ramp(1, kShades);
  for (int i = 0; i < kShades; ++i) ramp(i) = cv::saturate_cast<uchar>(255.0 * i / (kShades - 1));
  cv::Mat3b shades;
  cv::applyColorMap(ramp, shades, cv::COLORMAP_VIRIDIS);
  return shades;
}

/// Two straight lines in CIELAB, from ends of equal lightness to white.
cv::Mat3b blueWhiteRed() {
  const cv::Vec3f blue(38, 2, -46);
  const cv::Vec3f white(97, 0, 0);
  const cv::Vec3f red(38, 54, 36);
  cv::Mat3f line(1, kShades);
  for (int i = 0; i < kShades; ++i) {
    const float side = 2.0F * static_cast<float>(i) / (kShades - 1) - 1;
    line(i) = white + std::abs(side) * ((side < 0 ? blue : red) - white);
  }
  cv::cvtColor(line, line, cv::COLOR_Lab2BGR);
  cv::Mat3b shades;
  line.convertTo(shades, CV_8U, 255);
  return shades;
}

}  // namespace

Rgb mapColor(ColorMap map, double fraction) {
  static const std::array tables = {viridis(), blueWhiteRed()};
  const double position = fraction > 0 ? std::min(fraction, 1.0) * (kShades - 1) : 0;
  const cv::Vec3b& bgr = tables.at(static_cast<std::size_t>(map))(static_cast<int>(std::lrint(position)));
  return {bgr[2], bgr[1], bgr[0]};
}

Rgb categoryColor(int index) {
  static constexpr std::array<Rgb, kCategoryColors> kColors = {
      {{0, 114, 178}, {213, 94, 0}, {0, 158, 115}, {230, 159, 0}, {204, 121, 167}, {86, 180, 233}, {128, 128, 128}}};
  return kColors.at(std::abs(index) % kCategoryColors);
}

}  // namespace loupe
