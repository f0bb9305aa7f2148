#pragma once

#include <vector>

#include "core/recovery/robust/face_sampler.h"
#include "core/recovery/robust/gradient_field.h"
#include "core/recovery/robust/linear_model.h"

namespace loupe::robust {

/// A pose, and how a model of gradient fields explains the image there.
struct PoseFit {
  Pose pose;
  GradientField seen;
  GradientField expected;
  std::vector<Pose> path;  ///< The pose after each iteration.
  float agreement = 0;     ///< The correlation of the two fields where the image is visible.
  bool converged = false;
};

/// Fits pose p and coefficients c together, by reweighted Gauss-Newton:
///
///     minimise  Σ w(z) |g(z; p) - mean(z) - basis(z) c|²  +  σ² |c|²
///
/// g is the gradient field of the image with p undone. The weight w is zero beyond the image, and falls where the
/// neighbourhood of z fits badly, so occluders lose their pull as regions and not pixel by pixel.
class PoseRefiner {
 public:
  explicit PoseRefiner(Size canvas);

  /// The field that models are learnt from, for an aligned log image on the canvas.
  [[nodiscard]] GradientField fieldOf(const Image& logImage) const;

  [[nodiscard]] PoseFit refine(const FaceSampler& face, const LinearModel& model, const Pose& start,
                               int iterations) const;

  /// The model without the part of each direction that a small motion of its mean would also give.
  [[nodiscard]] LinearModel withoutMotion(LinearModel model) const;

 private:
  [[nodiscard]] Matrix motionsOf(const GradientField& field) const;
  [[nodiscard]] Image trust(const PoseFit& fit) const;

  Size size_;
  Smoother denoise_;
  Smoother surround_;
  Image x_;
  Image y_;
  Image interior_;
};

}  // namespace loupe::robust
