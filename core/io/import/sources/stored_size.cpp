#include "core/io/import/sources/stored_size.h"

#include <algorithm>

namespace loupe {
namespace {

/// Between elements that are `stride` apart: small for neighbouring pixels.
double meanStep(const Matrix& images, Index stride) {
  const Index count = images.rows() - stride;
  return count > 0 ? (images.topRows(count) - images.bottomRows(count)).cwiseAbs().cast<double>().mean() : 0;
}

Index strideOf(const Folding& folding) { return folding.byRows ? folding.size.width : folding.size.height; }

/// Faces are nearly their own mirror images from left to right, but not from top to bottom.
bool liesOnItsSide(const Folding& folding, const Matrix& images) {
  const Image mean = folding.fold(images.rowwise().mean());
  // Only the detail, because a lamp to one side would hide the symmetry of the grey levels.
  const Image detail = mean - blur(mean, std::max(1.0, folding.size.height / 12.0));
  const float leftRight = (detail - detail.rowwise().reverse()).square().sum();
  const float topBottom = (detail - detail.colwise().reverse()).square().sum();
  return topBottom < 0.5F * leftRight;
}

}  // namespace

Folding uprightFolding(Index stride, const Matrix& images) {
  const Folding byColumns{{static_cast<int>(images.rows() / stride), static_cast<int>(stride)}};
  return liesOnItsSide(byColumns, images) ? Folding{{byColumns.size.height, byColumns.size.width}, true} : byColumns;
}

bool looksLikePictures(const Folding& folding, const Matrix& images) {
  const Index stride = strideOf(folding);
  return meanStep(images, stride) < 0.95 * std::min(meanStep(images, stride - 1), meanStep(images, stride + 1));
}

Image Folding::fold(const Eigen::Ref<const Vector>& pixels) const {
  return byRows ? toImage(pixels, size) : Image(pixels.reshaped(size.height, size.width));
}

std::vector<Folding> possibleFoldings(const Matrix& images) {
  constexpr Index kMostElongated = 3;
  const Index pixels = images.rows();
  std::vector<std::pair<double, Index>> strides;
  for (Index stride = 4; stride * stride <= kMostElongated * pixels; ++stride) {
    if (pixels % stride == 0 && pixels <= kMostElongated * stride * stride)
      strides.emplace_back(meanStep(images, stride), stride);
  }
  std::ranges::sort(strides);
  std::vector<Folding> foldings;
  foldings.reserve(strides.size());
  for (const auto& [step, stride] : strides) foldings.push_back(uprightFolding(stride, images));
  return foldings;
}

std::optional<Folding> evidentFolding(const Matrix& images) {
  const std::vector<Folding> foldings = possibleFoldings(images);
  if (foldings.empty()) return std::nullopt;
  const Folding& smoothest = foldings.front();
  const bool clearly =
      foldings.size() == 1 || meanStep(images, strideOf(smoothest)) < 0.85 * meanStep(images, strideOf(foldings[1]));
  // Twice as wide as high is no face, but colour channels side by side.
  const bool wide = smoothest.size.width > 2 * smoothest.size.height;
  if (clearly && !wide && looksLikePictures(smoothest, images)) return smoothest;
  const auto square = std::ranges::find_if(foldings, [](const Folding& it) { return it.size.width == it.size.height; });
  return square == foldings.end() ? std::nullopt : std::optional(*square);
}

Folding foldingTo(Size size, const Matrix& images) {
  if (size.width == size.height) return uprightFolding(size.height, images);
  return {size, meanStep(images, size.width) < 0.9 * meanStep(images, size.height)};
}

}  // namespace loupe
