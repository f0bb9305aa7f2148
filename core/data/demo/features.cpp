#include "core/data/demo/portrait.h"

namespace loupe::demo {
namespace {

void paintEye(Canvas& canvas, const Person& person, const Expression& expression, float side) {
  constexpr float kIris = 0.215F;
  canvas.paint({side, 0, person.eyeWidth + 0.1F, 0.45F}, [&](float x, float y, Surface& at) {
    const float outward = x * side - 1;
    const float u = outward / person.eyeWidth;
    const float arc = 1 - u * u;
    const float corners = 0.04F - person.eyeSlant * outward;
    const float lower = corners + person.eyeHeight * arc * (0.62F - 0.2F * std::max(0.0F, expression.smile));
    const float raised = corners - person.eyeHeight * arc * (1 - 0.2F * u);
    const float upper = std::lerp(lower, raised, expression.lids);

    const float fromPupil = std::sqrt(square(x - side - expression.gaze) + square(y + 0.01F));
    const float white =
        (0.3F + 0.65F * person.skin) * (0.65F + 0.35F * arc) * (0.6F + 0.4F * ramp(y - upper, 0, 0.14F));
    float ball = std::lerp(white, person.iris, canvas.coverage(kIris - fromPupil));
    ball = std::lerp(ball, 0.005F, canvas.coverage(0.09F - fromPupil));
    const float glint = bell(Oval{side + expression.gaze + 0.06F, -0.06F, 0.07F, 0.07F}.reach(x, y));
    const float open = std::max(0.0F, canvas.coverage(y - upper) - canvas.coverage(y - lower));
    at.tint(ball + 0.7F * glint, open);
    at.gloss *= 1 - open;

    const float span = ramp(std::abs(u - 0.05F), 1.15F, 0.85F);
    at.tint(0.015F, span * canvas.stroke(y - upper, 0.075F));  // Lashes.
    at.albedo *= 1 - 0.3F * span * canvas.stroke(y - lower, 0.04F);
    at.albedo *= 1 - 0.3F * span * canvas.stroke(y - raised + 0.13F, 0.05F);  // The fold of the lid.
  });
}

void paintBrows(Canvas& canvas, const Person& person, const Expression& expression) {
  constexpr float kOuterEnd = 1.72F;
  const float height = -person.browHeight - expression.browLift;
  canvas.paintBoth({1, height, 0.85F, 0.4F}, [&](float x, float y, Surface& at) {
    const float along = (x - person.browGap) / (kOuterEnd - person.browGap);
    const float arch = person.browArch * (square((along - 0.55F) / 0.5F) - 0.6F);
    const float line = height + arch - (person.browSlant - 0.5F * expression.browLift) * (along - 0.5F);
    const float half = person.browThickness * (0.58F - 0.35F * along * along);
    const float opacity =
        ramp(std::abs(y - line), half + 0.05F, half - 0.05F) * ramp(along, -0.08F, 0.14F) * ramp(along, 1.05F, 0.8F);
    at.tint(0.7F * person.hair.tone, 0.88F * opacity);
    at.gloss *= 1 - opacity;
  });
}

/// The cheeks that a smile lifts, and the folds from the nose to the corners of the mouth.
void foldCheeks(Canvas& canvas, const Person& person, float smile, float mouthWidth) {
  canvas.mould({1.15F, 1.05F, 0.8F, 0.75F}, 0.13F * smile);
  const float strength = 0.3F * person.age + 0.7F * smile;
  const float top = person.noseLength - 0.1F;
  canvas.paintBoth({0.95F, person.mouth - 0.3F, 0.6F, 0.8F}, [&](float x, float y, Surface& at) {
    const float along = (y - top) / (person.mouth + 0.25F - top);
    const float fold = std::lerp(person.noseWidth + 0.05F, mouthWidth + 0.22F, along * (2 - along));
    const float weight = strength * bell(square((x - fold) / 0.18F)) * bell(square(2 * along - 1) * 0.8F);
    at.depth -= 0.04F * weight;
    at.albedo *= 1 - 0.25F * weight;
  });
}

void paintMouth(Canvas& canvas, const Person& person, const Expression& expression) {
  const float smile = expression.smile;
  const float width = person.mouthWidth * (1 + 0.2F * smile - 0.4F * expression.open * (1 - smile));
  const float fullness = person.lips * (1 - 0.2F * smile);
  foldCheeks(canvas, person, std::max(0.0F, smile), width);
  canvas.paint({0, person.mouth + 0.15F, width + 0.12F, 0.75F}, [&](float x, float y, Surface& at) {
    const float u = x / width;
    const float arc = std::max(0.0F, 1 - u * u);
    const float corners = person.mouth - 0.2F * smile * (std::min(u * u, 1.2F) - 0.2F);
    const float upper = corners - 0.22F * expression.open * arc;
    const float lower = corners + 0.78F * expression.open * arc;
    const float top = upper - 0.75F * fullness * arc * (1 - 0.3F * bell(square(x / 0.2F)));
    const float bottom = lower + fullness * std::sqrt(arc) * ramp(arc, 0, 0.6F);
    const auto band = [&](float from, float to) { return canvas.coverage(y - from) - canvas.coverage(y - to); };

    at.tint(0.8F * person.skin * person.lipShade, band(top, upper));
    at.tint(1.1F * person.skin * person.lipShade, band(lower, bottom));
    at.depth += 0.07F * arc *
                (bell(square((y - top - 0.03F) / 0.22F)) + bell(square((y - lower - 0.6F * fullness) / fullness)));
    at.albedo *= 1 - 0.22F * arc * bell(square((y - bottom - 0.1F) / 0.16F));

    const float teeth = canvas.coverage(upper + 0.08F + 0.14F * smile - y) * ramp(std::abs(u), 0.9F, 0.4F);
    at.tint(std::lerp(0.02F, 0.45F + 0.55F * person.skin, teeth), band(upper, lower));
    const float seam = ramp(std::abs(u), 1.1F, 0.95F) * (expression.open > 0 ? 0.45F + 0.5F * u * u : 0.9F);
    at.tint(0.02F, std::min(1.0F, seam) * canvas.stroke(y - upper, 0.06F));
  });
}

void paintGlasses(Canvas& canvas, const Person& person) {
  const Oval lens{1.04F, 0.08F, 0.76F, 0.42F + person.lips / 2};
  canvas.paintBoth({1.25F, 0.08F, 1.25F, 0.75F}, [&](float x, float y, Surface& at) {
    const float u = square((x - lens.x) / lens.halfWidth);
    const float v = square((y - lens.y) / lens.halfHeight);
    const float radius = std::lerp(std::sqrt(u + v), std::sqrt(std::sqrt(u * u + v * v)), y < lens.y ? 0.9F : 0.5F);
    const float outside = (radius - 1) * 0.6F;
    const float bar =
        canvas.stroke(y + 0.14F, person.glasses) * canvas.coverage(outside) * canvas.coverage(person.faceWidth - x);
    const float frame = std::max(canvas.stroke(outside, person.glasses), bar);
    at.tint(0.02F, frame);
    at.gloss *= 1 - frame;
  });
}

}  // namespace

void paintFeatures(Canvas& canvas, const Person& person, const Expression& expression) {
  for (const float side : {-1.0F, 1.0F}) paintEye(canvas, person, expression, side);
  paintBrows(canvas, person, expression);
  paintMouth(canvas, person, expression);
  if (person.glasses > 0) paintGlasses(canvas, person);
}

}  // namespace loupe::demo
