#include "core/recovery/robust/pose_search.h"

#include <algorithm>
#include <cmath>

#include "core/recovery/robust/gradient_field.h"

namespace loupe::robust {
namespace {

constexpr int kSearchStep = 2;  // Canvas pixels to one of the search's.
constexpr double kSearchBlur = 1.0;
constexpr double kSearchSurround = 1.5;
constexpr float kShadingRemoved = 0.7F;
constexpr double kSearchShading = 2.5;
constexpr double kAngleStep = 7;
constexpr double kLogScaleStep = 0.115;
constexpr int kSearchDirections = 15;
constexpr float kSearchNoise = 0.15F;
constexpr float kDirectionWeight = 0.3F;
constexpr double kDistinctPoses = 2.5;

struct ScoredPose {
  Pose pose;
  float score = 0;
};

/// Without the detail that half resolution cannot hold, and with less of the shading that light from one side adds.
class BandPass {
 public:
  explicit BandPass(Size size) : blur_(size, kSearchBlur), shading_(size, kSearchShading) {}
  Image operator()(const Image& image) const { return blur_(image) - kShadingRemoved * shading_(image); }

 private:
  Smoother blur_;
  Smoother shading_;
};

Size halved(Size canvas) { return {canvas.width / kSearchStep, canvas.height / kSearchStep}; }

/// Values from -limit to limit, 0 among them, at most `step` apart.
std::vector<double> symmetricGrid(double limit, double step) {
  const int half = static_cast<int>(std::ceil(limit / step));
  std::vector<double> values{0};
  for (int i = 1; i <= half; ++i) values.insert(values.end(), {-limit * i / half, limit * i / half});
  return values;
}

/// The field of every window of size `window` in a larger one, as columns, row by row.
Matrix slidingWindows(const GradientField& field, Size window) {
  const Index across = field.x.cols() - window.width + 1;
  const Index down = field.x.rows() - window.height + 1;
  Matrix windows(2 * window.pixels(), across * down);
  for (Index i = 0; i < windows.cols(); ++i) {
    auto both = Image::Map(windows.col(i).data(), 2 * window.height, window.width);
    both.topRows(window.height) = field.x.block(i / across, i % across, window.height, window.width);
    both.bottomRows(window.height) = field.y.block(i / across, i % across, window.height, window.width);
  }
  return windows;
}

std::vector<Pose> bestDistinct(std::vector<ScoredPose> scored, int count) {
  std::ranges::stable_sort(scored, std::greater{}, &ScoredPose::score);
  std::vector<Pose> best;
  for (const ScoredPose& next : scored) {
    const auto isNear = [&](const Pose& pose) { return separation(pose, next.pose) < kDistinctPoses; };
    if (std::ranges::none_of(best, isNear)) best.push_back(next.pose);
    if (std::ssize(best) == count) break;
  }
  return best;
}

}  // namespace

Index searchFilterLength(Size canvas) { return 2 * halved(canvas).pixels(); }

Matrix learnSearchFilters(std::span<const View> faces) {
  const Size canvas = sizeOf(faces.front().pixels);
  const BandPass bandPass(canvas);
  const Smoother surround(halved(canvas), kSearchSurround);
  Matrix fields(searchFilterLength(canvas), std::ssize(faces));
  for (Index i = 0; i < fields.cols(); ++i) {
    const View view = Sampler(bandPass(faces[i].pixels))({.scale = kSearchStep}, halved(canvas));
    fields.col(i) = normalisedGradients(view.pixels, surround).stacked();
  }
  const LinearModel model = learnLinearModel(std::move(fields), kSearchDirections);
  const Vector gains = (model.basis.colwise().squaredNorm().array() + kSearchNoise).rsqrt();
  Matrix filters(model.mean.size(), 1 + model.basis.cols());
  filters << model.mean, model.basis * gains.asDiagonal();
  return filters;
}

std::vector<Pose> searchPoses(const Matrix& filters, const Image& logImage, const PoseRange& range, int count,
                              const Progress& progress) {
  const Size window = halved(sizeOf(logImage));
  const int reach = static_cast<int>(std::ceil(range.shift / kSearchStep));
  const Size swept{window.width + 2 * reach, window.height + 2 * reach};
  const Sampler sampler(BandPass(sizeOf(logImage))(logImage));
  const Smoother surround(swept, kSearchSurround);
  const Vector meanResponse = filters.transpose() * filters.col(0);

  std::vector<ScoredPose> scored;
  for (const double logScale : symmetricGrid(std::log(range.scale), kLogScaleStep)) {
    progress.throwIfCancelled();
    for (const double angle : symmetricGrid(range.angle, kAngleStep)) {
      const Pose turn{.scale = std::exp(logScale), .angle = angle};
      const View view = sampler(turn * Pose{.scale = kSearchStep}, swept);
      GradientField field = normalisedGradients(view.pixels, surround);
      field.x *= view.inside;
      field.y *= view.inside;
      const Matrix responses = (filters.transpose() * slidingWindows(field, window)).colwise() - meanResponse;
      for (int i = 0; i < responses.cols(); ++i) {
        const int x = i % (2 * reach + 1) - reach;
        const int y = i / (2 * reach + 1) - reach;
        const float variation = responses.col(i).tail(responses.rows() - 1).squaredNorm();
        scored.push_back({turn * Pose{1.0 * kSearchStep * x, 1.0 * kSearchStep * y},
                          responses(0, i) + kDirectionWeight * variation});
      }
    }
  }
  return bestDistinct(std::move(scored), count);
}

}  // namespace loupe::robust
