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

/// 1 / (sqrt((E + G ∗ E) / 2) + faint) for the energy E of some filters' responses, where `surround` is the blur G.
[[nodiscard]] Image contrastGain(const Image& energy, const Smoother& surround, float faint);

/// The gradient of a log image, times the contrastGain of its energy.
[[nodiscard]] GradientField normalisedGradients(const Image& logImage, const Smoother& surround);

/// A value for each pixel, repeated to match GradientField::stacked.
[[nodiscard]] Vector forBothComponents(const Image& values);

}  // namespace loupe::robust
