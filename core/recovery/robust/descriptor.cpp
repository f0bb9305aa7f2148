#include "core/recovery/robust/descriptor.h"

#include <array>
#include <cmath>
#include <numbers>

#include "core/recovery/robust/gradient_field.h"

namespace loupe::robust {
namespace {

constexpr int kCellSide = 2;
constexpr int kRegionSide = 3;
constexpr double kRegionStride = 2.2;
constexpr double kPoolBlur = 1.1;
constexpr double kDetailBlur = 0.3;
constexpr double kSpotSize = 1;
constexpr double kContrastSurround = 2;
constexpr float kSharpening = 1.0F;
constexpr float kEdgeWeight = 1.6F;
constexpr float kFaintLine = 0.08F;
constexpr float kFaintSpot = 0.04F;
constexpr float kHiddenWeight = 1e-3F;  // Not zero, so that a wholly hidden cell has a mean.

constexpr Index kEdgeDirections = 3;
constexpr Index kLineDirections = 4;

double zoomOf(const Frame& frame) { return static_cast<double>(frame.detail.height) / frame.canvas.height; }

/// The second difference along a step of one pixel, which is zero on the border.
Image curvature(const Image& image, int dx, int dy) {
  const auto moved = [&](int x, int y) { return image.block(1 + y, 1 + x, image.rows() - 2, image.cols() - 2); };
  Image result = Image::Zero(image.rows(), image.cols());
  result.block(1, 1, image.rows() - 2, image.cols() - 2) =
      (moved(dx, dy) + moved(-dx, -dy) - 2 * moved(0, 0)) / std::hypot(static_cast<float>(dx), static_cast<float>(dy));
  return result;
}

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
      smooth_(frame.detail, kSpotSize * zoomOf(frame)),
      surround_(frame.detail, kContrastSurround * zoomOf(frame)),
      poolDetail_(frame.detail, grid_, kPoolBlur * zoomOf(frame)),
      poolCanvas_(frame.canvas, grid_, kPoolBlur),
      regions_(regionsOf(grid_)) {}

Index Descriptor::channels() { return 2 * (kEdgeDirections + kLineDirections + 1); }
Index Descriptor::regionLength() { return channels() * kRegionSide * kRegionSide; }

/// Each is divided by the contrast around it. They favour the finest detail, which lighting changes least.
std::vector<Image> Descriptor::responsesOf(const Image& logImage) const {
  const Image image = denoise_(logImage);
  const Image spots = image - smooth_(image);
  std::vector<Image> responses{spots / (surround_(spots.square()).sqrt() + kFaintSpot)};

  const GradientField edges = normalisedGradients(image + kSharpening * spots, surround_);
  for (Index k = 0; k < kEdgeDirections; ++k) {
    const float angle = std::numbers::pi_v<float> * k / kEdgeDirections;
    responses.emplace_back(kEdgeWeight * (std::cos(angle) * edges.x + std::sin(angle) * edges.y));
  }

  const std::array<Image, kLineDirections> lines{curvature(image, 1, 0), curvature(image, 0, 1), curvature(image, 1, 1),
                                                 curvature(image, 1, -1)};
  Image energy = Image::Zero(image.rows(), image.cols());
  for (const Image& line : lines) energy += line.square() / kLineDirections;
  const Image gain = contrastGain(energy, surround_, kFaintLine / static_cast<float>(zoomOf(frame_)));
  for (const Image& line : lines) responses.emplace_back(line * gain);
  return responses;
}

Description Descriptor::describe(const FaceSampler& face, const Pose& pose) const {
  const View view = face.at(pose);
  const Image weights = resize(view.inside, frame_.detail) + kHiddenWeight;
  const Image perWeight = poolDetail_(weights).inverse();
  Matrix cells(channels(), grid_.pixels());
  Index channel = 0;
  for (const Image& response : responsesOf(frame_.detail == frame_.canvas ? view.pixels : face.detailAt(pose))) {
    for (const float sign : {1.0F, -1.0F}) {
      // The square root evens out the variance of strong and weak responses.
      cells.row(channel++) = asVector((poolDetail_((sign * response).max(0) * weights) * perWeight).sqrt());
    }
  }
  return {cells.reshaped(), asVector(poolCanvas_(view.inside))};
}

Description Descriptor::describe(const Exemplar& exemplar, const Pose& pose, bool mirror) const {
  if (mirror) return describe(FaceSampler(frame_, mirrored(exemplar.image())), mirrored(pose));
  return describe(FaceSampler(frame_, exemplar.image()), pose);
}

}  // namespace loupe::robust
