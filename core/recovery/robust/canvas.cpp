#include "core/recovery/robust/canvas.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/error.h"

namespace loupe::robust {
namespace {

constexpr double kCanvasSide = 32;
constexpr double kDetailSide = 64;
constexpr int kNarrowestCanvas = 8;
constexpr Index kPadding = 2;
constexpr Index kPhases = 128;
constexpr float kCubicSharpness = 0.75F;

double sideOf(Size size) { return std::sqrt(static_cast<double>(size.pixels())); }

Size withSide(Size size, double side) {
  const double factor = side / sideOf(size);
  const auto scaled = [&](int length) {
    return std::max(kNarrowestCanvas, static_cast<int>(std::lround(length * factor)));
  };
  return {scaled(size.width), scaled(size.height)};
}

/// Row i holds the weights of output pixel i.
Image gaussianWeights(int from, int to, double sigma) {
  Image weights(to, from);
  const auto positions = Eigen::ArrayXf::LinSpaced(from, 0, from - 1).transpose();
  for (int i = 0; i < to; ++i) {
    const auto centre = static_cast<float>((i + 0.5) * from / to - 0.5);
    const auto exponent = ((positions - centre) / static_cast<float>(sigma)).square() / 2;
    weights.row(i) = (exponent < 12).select((-exponent.min(12)).exp(), 0);  // Cut off, or products go denormal.
    weights.row(i) /= weights.row(i).sum();
  }
  return weights;
}

/// Keys' weights of the four pixels around a point, for each fraction of a pixel by which it lies past the second.
Eigen::Array<float, 4, kPhases> cubicWeights() {
  const float a = -kCubicSharpness;
  const auto t = Eigen::Array<float, 1, kPhases>::LinSpaced(0, 1 - 1.0F / kPhases).eval();
  Eigen::Array<float, 4, kPhases> weights;
  weights << ((a * t - 2 * a) * t + a) * t, ((a + 2) * t - a - 3) * t * t + 1, ((2 * a + 3 - (a + 2) * t) * t - a) * t,
      (a - a * t) * t * t;
  return weights;
}

/// A position in steps of 1 / kPhases, as whole pixels and the steps left over.
std::pair<std::size_t, std::size_t> splitPosition(std::size_t steps) { return {steps / kPhases, steps % kPhases}; }

}  // namespace

Frame Frame::of(Size working) {
  // Near the canvas's size, resampling would only blur.
  const double side = sideOf(working);
  const bool nearCanvas = std::abs(side - kCanvasSide) <= 4;
  const Size canvas = withSide(working, nearCanvas ? side : kCanvasSide);
  return {working, canvas, side < kCanvasSide ? canvas : withSide(working, std::min(side, kDetailSide))};
}

Pose Frame::rescale(const Pose& pose, Size size) const {
  return {pose.tx * size.width / canvas.width, pose.ty * size.height / canvas.height, pose.scale, pose.angle};
}

void Frame::check(const Image& image, std::string_view name) const {
  if (sizeOf(image) != working) {
    throw InputError(
        fmt::format("{} is {}, but the model's faces are {}", name, toString(sizeOf(image)), toString(working)));
  }
  if (!image.allFinite()) throw InputError(fmt::format("{} has a pixel that is not a number", name));
}

Smoother::Smoother(Size from, Size to, double sigma)
    : down_(gaussianWeights(from.height, to.height, sigma).matrix().transpose()),
      across_(gaussianWeights(from.width, to.width, sigma).matrix().transpose()) {}

Image Smoother::operator()(const Image& image) const { return across_.transposeTimes(down_.transposeTimes(image)); }

Sampler::Sampler(const Image& image)
    : size_(sizeOf(image)), padded_(image.rows() + 2 * kPadding, image.cols() + 2 * kPadding) {
  for (Index y = 0; y < padded_.rows(); ++y) {
    const auto row = image.row(std::clamp<Index>(y - kPadding, 0, image.rows() - 1));
    padded_.row(y).head(kPadding) = row(0);
    padded_.row(y).segment(kPadding, row.size()) = row;
    padded_.row(y).tail(kPadding) = row(row.size() - 1);
  }
}

View Sampler::operator()(const Pose& pose, Size size) const {
  const Point centre = centreOf(size_);
  const auto a = static_cast<float>(pose.a());
  const auto b = static_cast<float>(pose.b());
  const Image x = coordinatesX(size);
  const Image y = coordinatesY(size);
  const Image seenX = a * x + b * y + static_cast<float>(pose.tx + centre.x);
  const Image seenY = a * y - b * x + static_cast<float>(pose.ty + centre.y);
  const Image nearX = seenX.max(0).min(size_.width - 1);
  const Image nearY = seenY.max(0).min(size_.height - 1);

  View view{Image(size.height, size.width), (1 - (seenX - nearX).abs() - (seenY - nearY).abs()).max(0)};
  static const auto weights = cubicWeights();
  const Eigen::ArrayXi column = (asVector(nearX).array() * kPhases + 0.5F).cast<int>();
  const Eigen::ArrayXi row = (asVector(nearY).array() * kPhases + 0.5F).cast<int>();
  const Index stride = padded_.cols();
  const float* const origin = &padded_(kPadding - 1, kPadding - 1);
  Eigen::Array4Xf terms(4, row.size());
  for (Index i = 0; i < row.size(); ++i) {
    const auto [top, down] = splitPosition(row[i]);
    const auto [left, across] = splitPosition(column[i]);
    const float* const corner = origin + top * stride + left;
    const auto line = [&, down = down](int k) { return weights(k, down) * Eigen::Array4f::Map(corner + k * stride); };
    terms.col(i) = (line(0) + line(1) + line(2) + line(3)) * weights.col(across);
  }
  for (Index i = 0; i < row.size(); ++i) view.pixels(i) = terms(0, i) + terms(1, i) + terms(2, i) + terms(3, i);
  return view;
}

Image differenceX(const Image& image) {
  const Index n = image.cols();
  Image difference(image.rows(), n);
  difference.middleCols(1, n - 2) = (image.rightCols(n - 2) - image.leftCols(n - 2)) / 2;
  difference.col(0) = (image.col(1) - image.col(0)) / 2;
  difference.col(n - 1) = (image.col(n - 1) - image.col(n - 2)) / 2;
  return difference;
}

Image differenceY(const Image& image) {
  const Index n = image.rows();
  Image difference(n, image.cols());
  difference.middleRows(1, n - 2) = (image.bottomRows(n - 2) - image.topRows(n - 2)) / 2;
  difference.row(0) = (image.row(1) - image.row(0)) / 2;
  difference.row(n - 1) = (image.row(n - 1) - image.row(n - 2)) / 2;
  return difference;
}

Image coordinatesX(Size size) {
  const auto half = static_cast<float>(centreOf(size).x);
  Image x(size.height, size.width);
  for (int column = 0; column < size.width; ++column) x(0, column) = column - half;
  for (int row = 1; row < size.height; ++row) x.row(row) = x.row(0);
  return x;
}

Image coordinatesY(Size size) {
  const auto half = static_cast<float>(centreOf(size).y);
  Image y(size.height, size.width);
  for (int row = 0; row < size.height; ++row) y.row(row) = row - half;
  return y;
}

Eigen::Vector4f toFloats(const Pose& pose) {
  return Eigen::Vector4d(pose.tx, pose.ty, pose.scale, pose.angle).cast<float>();
}

Pose fromFloats(const Eigen::Vector4f& values) { return {values[0], values[1], values[2], values[3]}; }

double separation(const Pose& first, const Pose& second) {
  return std::hypot(first.tx - second.tx, first.ty - second.ty,
                    kCanvasRadius * std::hypot(first.a() - second.a(), first.b() - second.b()));
}

}  // namespace loupe::robust
