#include "core/data/demo/portrait.h"

namespace loupe::demo {
namespace {

constexpr float kCrown = -3.2F;
constexpr float kWidest = 0.2F;  // The height at which the head is widest.
constexpr float kHeadDepth = 1.9F;
constexpr float kSkinGloss = 0.1F;

/// Streaks between -1 and 1.
float strands(float across, float grain) {
  return 0.5F * std::sin(9 * across + grain) + 0.3F * std::sin(23 * across + 2 * grain) +
         0.2F * std::sin(41 * across + 3 * grain);
}

/// The whole mass of hair, as if no face were in front of it.
Surface hairAt(const Canvas& canvas, const Person& person, float x, float y) {
  const Hair& hair = person.hair;
  const Oval cap{0, -0.9F, person.faceWidth + hair.volume, -0.8F - kCrown + 0.7F * hair.volume};
  const float curl = 0.3F * square(ramp(y, hair.length - 1.8F, hair.length + 0.5F));
  const float inside = 1 - cap.reach(x, std::min(y, cap.y)) - curl;
  if (inside < -0.2F) return {};
  // Strands fan out from the parting and fall straight lower down.
  const float aside = x - hair.parting;
  const float fall = std::max(0.1F, std::min(y, 0.3F * y) - kCrown + 0.5F);
  const float streak = strands(2.6F * aside / (fall + 0.35F * std::abs(aside)), hair.grain);
  const float tips = ramp(y + 0.1F * streak, hair.length, hair.length - 0.35F);
  const float depth = kHeadDepth * std::sqrt(std::max(0.0F, inside)) - 0.35F * std::clamp(y + 1, 0.0F, 4.0F);
  return {depth + 0.02F * streak, hair.tone * (1 + 0.35F * streak), 0.04F + 0.025F * streak,
          canvas.coverage(inside + 0.02F * streak) * tips};
}

/// What hangs behind the cheeks and the neck.
void hangHair(Canvas& canvas, const Person& person) {
  const float length = person.hair.length;
  if (length < 1) return;
  canvas.paint({0, (length + 1) / 2, 3.2F, (length - 1) / 2}, [&](float x, float y, Surface& at) {
    Surface hair = hairAt(canvas, person, x, y);
    hair.albedo *= 1 - 0.6F * ramp(std::abs(x), 2.4F, 1.2F) * ramp(y, 1.2F, 2.4F);
    at.overlay(hair);
  });
}

void sculptBody(Canvas& canvas, const Person& person) {
  const float neck = 0.4F * person.faceWidth + 0.17F * person.jaw;
  canvas.paint({0, 12, 12, 10.5F}, [&](float x, float y, Surface& at) {
    const float width = neck + 0.5F * square(std::max(0.0F, y - person.chin));
    const float round = std::sqrt(std::max(0.0F, 1 - square(x / width)));
    const float underChin = 0.55F + 0.4F * ramp(y + 0.3F * x * x, person.chin, person.chin + 1.1F);
    at.overlay({-1.2F + round, person.skin * underChin, 0, canvas.coverage(width - std::abs(x))});
    const float shoulder = y - person.chin - 0.15F - 0.33F * (std::abs(x) - neck);
    const float collar = y - person.chin - 1.15F + square(x / neck);
    at.overlay({-0.5F - 0.04F * x * x, person.shirt, 0, canvas.coverage(std::min(shoulder, collar))});
  });
}

void sculptSkull(Canvas& canvas, const Person& person) {
  const Oval ear{person.faceWidth - 0.02F, 0.55F, 0.3F, 0.72F};
  canvas.paintBoth(ear, [&](float x, float y, Surface& at) {
    const float reach = ear.reach(x + 0.12F * (y - ear.y), y);
    const float shown = person.hair.length < 1 ? canvas.coverage(0.15F * (0.9F - reach)) : 0;
    at.overlay({-0.3F + 0.1F * reach, person.skin * (0.5F + 0.4F * reach), 0, shown});
  });
  canvas.paint({0, 0.2F, person.faceWidth + 0.2F, 3.6F}, [&](float x, float y, Surface& at) {
    const float down = (y - kWidest) / (person.chin - kWidest);
    const float along = down > 0 ? std::pow(down, person.jaw) : std::pow((y - kWidest) / (kCrown - kWidest), 2.6F);
    const float across = std::abs(x) / person.faceWidth;
    const float inside = 1 - along - across * across;
    // The front of a face is flatter than an egg, and the chin stands clear of the neck.
    const float bulge = std::max(0.0F, 1 - along * (down > 0 ? 0.7F * along : 1) - across * across * std::sqrt(across));
    at.overlay({kHeadDepth * std::sqrt(bulge), person.skin, kSkinGloss, canvas.coverage(inside)});
  });
  canvas.mould({0.95F, -0.02F, 1.0F, 0.72F}, -person.sockets, 0.8F - 0.12F * person.age);
  canvas.mould({1.0F, 0, 0.62F, 0.48F}, 0.2F);                         // Eyeballs.
  canvas.mould({1.0F, 0.42F, 0.5F, 0.13F}, 0, 1 - 0.2F * person.age);  // Bags under them.
  canvas.mould({0.9F, -0.7F, 1.1F, 0.55F}, 0.25F * person.sockets);    // Brow ridges.
  canvas.mould({1.25F, 0.9F, 0.95F, 0.9F}, person.cheeks);
  canvas.mould({0, person.mouth - 0.1F, 1.25F, 0.95F}, 0.2F);
  canvas.mould({0, person.chin - 0.45F, 0.85F, 0.6F}, 0.2F);
  for (const Blemish& blemish : person.blemishes) {
    const Oval patch{blemish.x, blemish.y, blemish.radius, blemish.radius};
    canvas.paint(patch, [&](float x, float y, Surface& at) {
      at.albedo *= 1 + 0.08F * blemish.strength * bell(patch.reach(x, y));
    });
  }
}

void sculptNose(Canvas& canvas, const Person& person) {
  const float tip = person.noseLength;
  const float width = person.noseWidth;
  canvas.paint({0, 0.5F, 1, 1.3F}, [&](float x, float y, Surface& at) {
    const float along = std::clamp((y + 0.2F) / (tip + 0.1F), 0.0F, 1.0F);
    const float height =
        person.noseHeight * (0.1F + 0.75F * along) * ramp(y, -0.7F, 0) * ramp(y, tip + 0.36F, tip - 0.1F);
    at.depth += height * bell(square(x / (width * (0.85F + 0.4F * along))));
  });
  canvas.mould({0, tip - 0.04F, 0.62F * width, 0.34F}, 0.1F);
  canvas.mould({0.68F * width, tip + 0.04F, 0.42F * width, 0.28F}, 0.15F);         // Wings.
  canvas.mould({0.48F * width, tip + 0.2F, 0.36F * width, 0.12F}, -0.05F, 0.15F);  // Nostrils.
  canvas.mould({0, tip + 0.27F, width, 0.15F}, 0, 0.7F);
  canvas.mould({0, (tip + person.mouth) / 2 + 0.08F, 0.15F, 0.3F}, -0.025F);  // The groove above the lip.
}

void growBeard(Canvas& canvas, const Person& person) {
  const Hair& hair = person.hair;
  if (hair.beard == 0) return;
  const float lip = person.noseLength + 0.36F;
  canvas.paint({0, 2, person.faceWidth, 1.7F}, [&](float x, float y, Surface& at) {
    if (at.gloss < 0.7F * kSkinGloss) return;  // Not the face.
    const float cheekLine = person.mouth + 0.35F - 1.9F * square(square(x / person.faceWidth)) - 0.3F * std::abs(x);
    const float beard = ramp(y, cheekLine - 0.35F, cheekLine + 0.3F);
    const float u = x / (person.mouthWidth + 0.2F);
    const float top = lip + 0.5F * square(u * u);
    const float bottom = person.mouth - 0.08F + 0.2F * u * u;
    const float moustache =
        ramp(y, top - 0.1F, top + 0.1F) * ramp(y, bottom + 0.1F, bottom - 0.1F) * ramp(u * u, 1.3F, 0.7F);
    const float growth = std::max(hair.beard * beard, hair.moustache * moustache);
    at.tint(hair.tone * (1 + 0.4F * strands(1.3F * x + 0.2F * std::sin(7 * y), hair.grain)), growth);
    at.gloss *= 1 - growth;
  });
}

/// What lies over the skull, the forehead and the temples.
void combHair(Canvas& canvas, const Person& person) {
  const Hair& hair = person.hair;
  canvas.paint({0, -1.3F, 3.2F, 2.7F}, [&](float x, float y, Surface& at) {
    const float across = std::abs(x) / (person.faceWidth - 0.1F);
    const float aside = std::abs(x - hair.parting);
    const float temples = 2.3F * square(square(square(across)) * across);
    const float hairline = hair.line + temples + hair.sweep * 0.45F * std::min(aside * (0.5F + 0.4F * aside), 2.4F);
    if (y > hairline + 1.4F * hair.fringe + 0.5F) return;
    const float edge = hairline + hair.fringe * (0.8F + 0.3F * strands(x, hair.grain)) * bell(square(0.7F * across));
    const float grown = std::max(hair.density, ramp(y, -1.6F, -0.7F) * ramp(across, 0.85F, 1));
    Surface top = hairAt(canvas, person, x, y);
    top.cover *= grown;
    at.albedo *= 1 - 0.3F * top.cover * ramp(y, edge + 0.5F, edge);  // Its shadow.
    top.cover *= ramp(y, edge + 0.14F, edge - 0.14F);
    at.overlay(top);
  });
}

}  // namespace

void sculptHead(Canvas& canvas, const Person& person) {
  hangHair(canvas, person);
  sculptBody(canvas, person);
  sculptSkull(canvas, person);
  sculptNose(canvas, person);
  growBeard(canvas, person);
  combHair(canvas, person);
}

}  // namespace loupe::demo
