#pragma once

#include "core/recovery/robust/canvas.h"

namespace loupe::robust {

/// An image's gradients, each divided by the contrast around it. Lighting hardly changes them, and whatever an
/// occluder shows, its gradients are bounded and uncorrelated with the face's.
struct GradientField {
  Image x;
  Image y;

  [[nodiscard]] static GradientField fromVector(const Vector& stacked, Size size);
  /// x above y.
  [[nodiscard]] Vector stacked() const;
  [[nodiscard]] Image energy() const { return x.square() + y.square(); }
};

/// g = ∇L / (sqrt((|∇L|² + G ∗ |∇L|²) / 2) + ε) for a log image L, where `surround` is the blur G.
[[nodiscard]] GradientField normalisedGradients(const Image& logImage, const Smoother& surround);

/// A value for each pixel, repeated to match GradientField::stacked.
[[nodiscard]] Vector forBothComponents(const Image& values);

}  // namespace loupe::robust
