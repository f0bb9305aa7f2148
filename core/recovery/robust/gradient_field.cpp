#include "core/recovery/robust/gradient_field.h"

namespace loupe::robust {
namespace {

constexpr float kFaintGradient = 0.03F;

}  // namespace

GradientField GradientField::fromVector(const Vector& stacked, Size size) {
  return {toImage(stacked.head(size.pixels()), size), toImage(stacked.tail(size.pixels()), size)};
}

Vector GradientField::stacked() const {
  Vector both(2 * x.size());
  both.head(x.size()) = asVector(x);
  both.tail(y.size()) = asVector(y);
  return both;
}

Image contrastGain(const Image& energy, const Smoother& surround, float faint) {
  return (((energy + surround(energy)) / 2).sqrt() + faint).inverse();
}

GradientField normalisedGradients(const Image& logImage, const Smoother& surround) {
  GradientField field{differenceX(logImage), differenceY(logImage)};
  const Image gain = contrastGain(field.energy(), surround, kFaintGradient);
  field.x *= gain;
  field.y *= gain;
  return field;
}

Vector forBothComponents(const Image& values) { return GradientField{values, values}.stacked(); }

}  // namespace loupe::robust
