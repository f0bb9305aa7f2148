#include "core/image/normalization.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace loupe {
namespace {

// Contrast below this is rounding noise, which must not be blown up into a pattern.
constexpr float kFlat = 1e-5F;

Image standardize(const Image& image) {
  const Image centred = image - image.mean();
  const float deviation = std::sqrt(centred.square().mean());
  return deviation < kFlat ? Image(centred * 0) : Image(centred / deviation);
}

Image equalize(const Image& image) {
  constexpr int kLevels = 256;
  const auto levelOf = [](float grey) { return std::lround(std::clamp(grey, 0.0F, 1.0F) * (kLevels - 1)); };
  std::array<float, kLevels> rank{};
  for (const float grey : asVector(image)) ++rank[levelOf(grey)];
  float darker = 0;
  for (float& entry : rank) {
    const float equal = entry;
    entry = (darker + equal / 2) / static_cast<float>(image.size());
    darker += equal;
  }
  return image.unaryExpr([&](float grey) { return rank[levelOf(grey)]; });
}

Image tanTriggs(const Image& image) {
  constexpr float kGamma = 0.2F;
  constexpr float kExponent = 0.1F;
  constexpr float kLimit = 10;
  // The published sigmas, 1 and 2 px, are for faces about 128 px high; below half a pixel a Gaussian does nothing.
  const double sigma = std::max(0.5, static_cast<double>(image.rows()) / 128);
  const Image compressed = image.max(0).pow(kGamma);
  Image bands = blur(compressed, sigma) - blur(compressed, 2 * sigma);
  if (bands.abs().maxCoeff() < kFlat) return bands * 0;
  bands = (bands.abs() < kFlat).select(kFlat, bands);  // Large flat areas would drive the two means below to zero.
  bands /= std::pow(bands.abs().pow(kExponent).mean(), 1 / kExponent);
  bands /= std::pow(bands.abs().min(kLimit).pow(kExponent).mean(), 1 / kExponent);
  return (bands / kLimit).tanh();
}

}  // namespace

const std::vector<Choice>& normalizationChoices() {
  static const std::vector<Choice> choices = {
      {"none", "None"}, {"standardize", "Mean and variance"}, {"equalize", "Histogram"}, {"tan-triggs", "Tan-Triggs"}};
  return choices;
}

Image normalize(const Image& image, Normalization normalization) {
  switch (normalization) {
    case Normalization::Standardize:
      return standardize(image);
    case Normalization::Equalize:
      return equalize(image);
    case Normalization::TanTriggs:
      return tanTriggs(image);
    case Normalization::None:
      break;
  }
  return image;
}

GreyRange greyRangeOf(Normalization normalization) {
  if (normalization == Normalization::Standardize) return {-2.5F, 2.5F};
  if (normalization == Normalization::TanTriggs) return {-0.7F, 0.7F};
  return {};
}

}  // namespace loupe
