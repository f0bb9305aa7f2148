#include "core/recovery/robust/pose_refinement.h"

#include <algorithm>

namespace loupe::robust {
namespace {

constexpr double kFieldBlur = 0.4;
constexpr double kFieldSurround = 2;
constexpr float kFieldNoise = 1.0F;
constexpr float kGainSpread = 0.3F;
constexpr float kTolerableMisfit = 0.5F;
constexpr float kRimWeight = 0.2F;
constexpr float kStepGain = 1.2F;
constexpr float kReversalGain = 0.5F;
constexpr double kLongestStep = 1.5;
constexpr double kSettled = 0.04;
constexpr Index kPoseParameters = 4;

/// Keeps a step finite when the field is flat. The last two parameters move a pixel by its distance from the centre.
Eigen::Vector4f stepDamping() { return {1, 1, 170, 170}; }

Pose poseOfStep(const Eigen::Vector4f& step) { return Pose::fromCoefficients(1 + step[2], step[3], step[0], step[1]); }

float agreementOf(const PoseFit& fit, const Image& weights) {
  const float product = (weights * (fit.seen.x * fit.expected.x + fit.seen.y * fit.expected.y)).sum();
  return product / std::sqrt((weights * fit.seen.energy()).sum() * (weights * fit.expected.energy()).sum() + 1);
}

}  // namespace

PoseRefiner::PoseRefiner(Size canvas)
    : size_(canvas),
      denoise_(canvas, kFieldBlur),
      surround_(canvas, kFieldSurround),
      x_(coordinatesX(canvas)),
      y_(coordinatesY(canvas)),
      interior_(Image::Constant(canvas.height, canvas.width, kRimWeight)) {
  // The rim's gradients depend on whatever lies beyond the crop.
  interior_.block(1, 1, canvas.height - 2, canvas.width - 2) = 1;
}

GradientField PoseRefiner::fieldOf(const Image& logImage) const {
  return normalisedGradients(denoise_(logImage), surround_);
}

/// How the field changes with tx, ty, a and b. A turn also turns the vectors themselves.
Matrix PoseRefiner::motionsOf(const GradientField& field) const {
  const GradientField dx{differenceX(field.x), differenceX(field.y)};
  const GradientField dy{differenceY(field.x), differenceY(field.y)};
  Matrix motions(2 * size_.pixels(), kPoseParameters);
  motions << dx.stacked(), dy.stacked(), GradientField{x_ * dx.x + y_ * dy.x, x_ * dx.y + y_ * dy.y}.stacked(),
      GradientField{y_ * dx.x - x_ * dy.x - field.y, y_ * dx.y - x_ * dy.y + field.x}.stacked();
  return motions;
}

LinearModel PoseRefiner::withoutMotion(LinearModel model) const {
  const Matrix motions = motionsOf(GradientField::fromVector(model.mean, size_));
  const Vector weights = forBothComponents(interior_);
  for (auto direction : model.basis.colwise()) {
    direction -= motions * fitCoefficients(motions, direction, weights, 1e-3F * stepDamping());
  }
  return model;
}

Image PoseRefiner::trust(const PoseFit& fit) const {
  const Image misfit = surround_((fit.seen.x - fit.expected.x).square() + (fit.seen.y - fit.expected.y).square());
  return (1 + (misfit / kTolerableMisfit).square()).inverse();
}

PoseFit PoseRefiner::refine(const FaceSampler& face, const LinearModel& model, const Pose& start,
                            int iterations) const {
  const Index shapes = model.basis.cols() + 1;
  Matrix design(model.mean.size(), shapes + kPoseParameters);
  design.leftCols(shapes) << model.basis, kGainSpread * model.mean;
  Vector ridge = Vector::Constant(design.cols(), kFieldNoise);
  ridge.tail<kPoseParameters>() = stepDamping();

  PoseFit fit{.pose = start, .expected = GradientField::fromVector(model.mean, size_)};
  float gain = kStepGain;
  Eigen::Vector4f lastStep = Eigen::Vector4f::Zero();
  while (std::ssize(fit.path) < iterations && !fit.converged) {
    const View view = face.at(fit.pose);
    fit.seen = fieldOf(view.pixels);
    // The model's derivatives and not the image's, which an occluder would corrupt.
    design.rightCols(kPoseParameters) = -motionsOf(fit.expected);
    const Vector weights = forBothComponents(trust(fit) * view.inside * interior_);
    const Vector solution = fitCoefficients(design, fit.seen.stacked() - model.mean, weights, ridge);
    fit.expected = GradientField::fromVector(model.mean + design.leftCols(shapes) * solution.head(shapes), size_);
    fit.agreement = agreementOf(fit, view.inside * interior_);

    // Steps that turn back are shortened, or the pose could swing between two states for ever.
    if (solution.tail<kPoseParameters>().dot(stepDamping().cwiseProduct(lastStep)) < 0) gain *= kReversalGain;
    const Eigen::Vector4f step = lastStep = gain * solution.tail<kPoseParameters>();
    const double length = separation(poseOfStep(step), {});
    fit.pose = fit.pose * poseOfStep(step * static_cast<float>(kLongestStep / std::max(length, kLongestStep)));
    fit.path.push_back(fit.pose);
    fit.converged = length < kSettled;
  }
  return fit;
}

}  // namespace loupe::robust
