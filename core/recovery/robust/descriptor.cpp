#include "core/recovery/robust/descriptor.h"

#include <cmath>
#include <numbers>

#include "core/recovery/robust/gradient_field.h"

namespace loupe::robust {
namespace {

constexpr int kCellSide = 2;
constexpr int kRegionSide = 3;
constexpr double kRegionStride = 2.2;
constexpr int kOrientations = 8;
constexpr float kOrientationCutoff = 0.6F;
constexpr double kPoolBlur = 1.1;
constexpr double kDetailBlur = 0.3;
constexpr double kContrastSurround = 2;
constexpr double kSpotSize = 1;
constexpr float kFaintSpot = 0.04F;
constexpr int kPoolVisible = 0;
constexpr float kCentre = 0.0F;
constexpr float kSpotWeight = 1.0F;
constexpr float kBrightnessWeight = 0.3F;

double zoomOf(const Frame& frame) { return static_cast<double>(frame.detail.height) / frame.canvas.height; }

/// The first cell of each region along a side, spread evenly from end to end.
std::vector<int> regionStarts(int cells) {
  const int room = cells - kRegionSide;
  const int steps = static_cast<int>(std::ceil(room / kRegionStride));
  std::vector<int> starts;
  for (int i = 0; i <= steps; ++i) starts.push_back((2 * i * room + steps) / (2 * steps));
  return starts;
}

std::vector<std::vector<Index>> regionsOf(Size grid) {
  std::vector<std::vector<Index>> regions;
  for (const int top : regionStarts(grid.height)) {
    for (const int left : regionStarts(grid.width)) {
      std::vector<Index>& cells = regions.emplace_back();
      for (int i = 0; i < kRegionSide * kRegionSide; ++i) {
        cells.push_back((top + i / kRegionSide) * grid.width + left + i % kRegionSide);
      }
    }
  }
  return regions;
}

}  // namespace

Descriptor::Descriptor(const Frame& frame)
    : frame_(frame),
      grid_{frame.canvas.width / kCellSide, frame.canvas.height / kCellSide},
      denoise_(frame.detail, kDetailBlur * zoomOf(frame)),
      surround_(frame.detail, kContrastSurround * zoomOf(frame)),
      spot_(frame.detail, kSpotSize * zoomOf(frame)),
      poolDetail_(frame.detail, grid_, kPoolBlur * zoomOf(frame)),
      poolCanvas_(frame.canvas, grid_, kPoolBlur),
      regions_(regionsOf(grid_)) {}

Index Descriptor::channels() { return kOrientations + 3; }
Index Descriptor::regionLength() { return channels() * kRegionSide * kRegionSide; }

Vector Descriptor::valuesOf(const Image& logImage, const Image* visible) const {
  const Image share = visible ? Image(poolDetail_(*visible) + 1e-3F) : Image();
  const auto pooled = [&](const Image& x) -> Image {
    return visible ? Image(poolDetail_(x * *visible) / share) : poolDetail_(x);
  };
  Matrix cells(channels(), grid_.pixels());
  Index channel = 0;
  // The square root evens out the variance of strong and weak responses.
  const auto addResponse = [&](const Image& response, float weight) {
    cells.row(channel++) = weight * asVector(pooled(response.max(0)).sqrt());
  };

  const Image image = denoise_(logImage);
  const GradientField field = normalisedGradients(image, surround_);
  const Image cutoff = kOrientationCutoff * field.energy().sqrt();
  for (int k = 0; k < kOrientations; ++k) {
    const float angle = 2 * std::numbers::pi_v<float> * k / kOrientations;
    addResponse((std::cos(angle) * field.x + std::sin(angle) * field.y - cutoff) / (1 - kOrientationCutoff), 1);
  }
  Image spots = image - spot_(image);
  spots /= surround_(spots.square()).sqrt() + kFaintSpot;
  addResponse(spots, kSpotWeight);
  addResponse(-spots, kSpotWeight);
  cells.row(channel) =
      kBrightnessWeight *
      asVector(pooled(image) - kCentre * (visible ? (image * *visible).sum() / (visible->sum() + 1) : image.mean()));
  return cells.reshaped();
}

Description Descriptor::describe(const FaceSampler& face, const Pose& pose) const {
  const View view = face.at(pose);
  const Image big = resize(view.inside, frame_.detail);
  return {valuesOf(frame_.detail == frame_.canvas ? view.pixels : face.detailAt(pose), kPoolVisible ? &big : nullptr),
          asVector(poolCanvas_(view.inside))};
}

}  // namespace loupe::robust
