#include "core/recovery/program/lanes.h"

namespace loupe {

LaneProgram::LaneProgram(const Program& program)
    : basis(program.basis),
      blocks(std::ssize(program.blocks)),
      groups((blocks + kLanes - 1) / kLanes),
      blockPixels((std::ssize(program.blocks.front()) + kPixelPadding - 1) / kPixelPadding * kPixelPadding),
      taps(program.neighbors.rows()) {
  pixels_.setConstant(kLanes, groups * blockPixels, kNoPixel);
  neighbors_.setZero(kLanes, pixels_.cols() * taps);
  for (Index block = 0; block < blocks; ++block) {
    Index column = block / kLanes * blockPixels;
    for (const int pixel : program.blocks[block]) {
      pixels_(block % kLanes, column) = pixel;
      neighbors_.row(block % kLanes).segment(column * taps, taps) = program.neighbors.col(pixel).cast<double>();
      ++column;
    }
  }
}

Lanes LaneProgram::toLanes(const Vector& image) const {
  return pixels_.unaryExpr([&](int pixel) { return pixel == kNoPixel ? 0.0 : image[pixel]; });
}

Vector LaneProgram::toPixels(const Lanes& values) const {
  Vector image(basis.size().pixels());
  for (Index i = 0; i < pixels_.size(); ++i) {
    if (pixels_(i) != kNoPixel) image[pixels_(i)] = static_cast<float>(values(i));
  }
  return image;
}

Lanes LaneProgram::mix(const Lanes& weights) const {
  Lanes mixed(kLanes, pixels_.cols());
  for (Index group = 0; group < groups; ++group) {
    for (Index pixel = 0; pixel < blockPixels; ++pixel) {
      const auto neighbors = neighborsOf(group, pixel);
      Lane sum = Lane::Zero();
      for (Index tap = 0; tap < taps; ++tap) sum += neighbors.col(tap) * weights.col(group * taps + tap);
      mixed.col(group * blockPixels + pixel) = sum;
    }
  }
  return mixed;
}

Lanes LaneProgram::correlate(const Lanes& pixels) const {
  Lanes sums(kLanes, groups * taps);
  for (Index group = 0; group < groups; ++group) {
    for (Index tap = 0; tap < taps; ++tap) {
      Lane sum = Lane::Zero();
      for (Index pixel = 0; pixel < blockPixels; ++pixel) {
        sum += neighborsOf(group, pixel).col(tap) * pixels.col(group * blockPixels + pixel);
      }
      sums.col(group * taps + tap) = sum;
    }
  }
  return sums;
}

Lanes LaneProgram::expand(const Vector& coefficients) const {
  return toLanes(basis.byPixel().transpose() * coefficients);
}

Vector LaneProgram::reduce(const Lanes& pixels) const { return basis.byPixel() * toPixels(pixels); }

}  // namespace loupe
