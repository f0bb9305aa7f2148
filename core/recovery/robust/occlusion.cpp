#include "core/recovery/robust/occlusion.h"

#include <cmath>

#include "core/recovery/robust/appearance.h"
#include "core/recovery/robust/contiguous_region.h"

namespace loupe::robust {
namespace {

constexpr double kFineBlur = 0.8;
constexpr double kNearBlur = 1.2;
constexpr double kLocalBlur = 2;
constexpr double kWideBlur = 3;
constexpr int kMaskRounds = 3;

// The log odds that a pixel is occluded are a weighted sum of cues.
constexpr float kPriorOdds = 0.3F;
constexpr float kFirstOdds = 1.0F;
constexpr float kCorrelationWeight = 9.0F;
constexpr float kLocalCorrelation = 3.5F;
constexpr float kResidualWeight = 1.9F;
constexpr float kTextureWeight = 2.0F;
constexpr float kLikenessWeight = 1.1F;
constexpr float kDarkWeight = 2.3F;
constexpr float kVariabilityWeight = 0.5F;
constexpr float kRimEvidence = 0.3F;
constexpr float kOutsideOdds = 2.0F;
constexpr float kOutlinePrice = 3.0F;
constexpr float kClearStep = 0.15F;
constexpr float kLeastOutline = 0.2F;
constexpr float kTrustPivot = 0.9F;

/// Square roots of grey levels, whose noise is about equal in light and shadow.
Image evenedOut(const Image& image) { return (image.max(0) + 0.01F).sqrt(); }

/// The negative log density, up to a constant, of Student's t with two degrees of freedom.
Image surprise(const Image& deviation, const Image& spread) {
  return spread.log() + 1.5F * (1 + (deviation / spread).square() / 2).log();
}

/// An outline is cheap along a step in the face that the reconstruction lacks.
OutlineCost outlineCost(const Image& seen, const Image& residual) {
  const auto price = [](const Image& seenStep, const Image& residualStep) -> Image {
    const Image step = seenStep.abs().min(residualStep.abs()) + 0.01F;
    return kOutlinePrice * (kClearStep / step).log().max(kLeastOutline);
  };
  const Index w = seen.cols() - 1;
  const Index h = seen.rows() - 1;
  return {price(seen.rightCols(w) - seen.leftCols(w), residual.rightCols(w) - residual.leftCols(w)),
          price(seen.bottomRows(h) - seen.topRows(h), residual.bottomRows(h) - residual.topRows(h))};
}

}  // namespace

/// A face against its reconstruction, evened out.
struct OcclusionFinder::Comparison {
  Image seen;
  Image residual;
  float spread = 0;  ///< The mean size of the residual where the face is visible.
};

OcclusionFinder::OcclusionFinder(Size canvas)
    : fine_(canvas, kFineBlur),
      near_(canvas, kNearBlur),
      local_(canvas, kLocalBlur),
      wide_(canvas, kWideBlur),
      rim_(Image::Constant(canvas.height, canvas.width, kRimEvidence)) {
  rim_.block(2, 2, canvas.height - 4, canvas.width - 4) = 1;
}

Image OcclusionFinder::correlation(const PoseFit& fit) const {
  return near_(fit.seen.x * fit.expected.x + fit.seen.y * fit.expected.y) /
         ((near_(fit.seen.energy()) + 0.02F) * (near_(fit.expected.energy()) + 0.02F)).sqrt();
}

/// Subtracting the reconstruction removes fine texture from a face, and adds some to an occluder.
Image OcclusionFinder::explainedTexture(const Comparison& comparison) const {
  const auto texture = [&](const Image& image) -> Image { return near_((image - fine_(image)).abs()) + 0.002F; };
  return (texture(comparison.seen) / texture(comparison.residual)).log();
}

/// The log ratio of a pixel's likelihood as more of the occluder beside it, and as part of the face.
Image OcclusionFinder::likenessToOccluder(const Comparison& comparison, const Image& occluded) const {
  const Image share = local_(occluded) + 1e-3F;
  const Image deviation = comparison.seen - local_(occluded * comparison.seen) / share;
  const Image spread = (local_(occluded * deviation.abs()) + 2e-4F) / share + 0.01F;
  const Image faceSpread = Image::Constant(share.rows(), share.cols(), comparison.spread);
  const Image ratio = surprise(comparison.residual, faceSpread) - surprise(deviation, spread);
  return ratio.max(-4).min(4) * share / (share + 0.05F);
}

std::vector<Image> OcclusionFinder::find(const View& face, const Image& correlation,
                                         const LinearModel& appearance) const {
  Comparison comparison{.seen = evenedOut(face.pixels)};
  // Hair and background vary from photo to photo without any occluder.
  const Image variability = toImage(appearance.basis.rowwise().norm(), sizeOf(correlation)) + 0.01F;
  const Image structure = kPriorOdds - kCorrelationWeight * wide_(correlation) +
                          kLocalCorrelation * local_(correlation) + kDarkWeight * (comparison.seen - 0.6F) -
                          kVariabilityWeight * (variability / variability.mean() - 1);
  Image occluded = (2.5F * (kTrustPivot - local_(correlation))).max(0).min(0.95F);
  std::vector<Image> rounds;
  for (int round = 0; round < kMaskRounds; ++round) {
    const Image visible = (1 - occluded) * face.inside;
    comparison.residual = comparison.seen - evenedOut(reconstruct(appearance, face.pixels, visible));
    comparison.spread = (comparison.residual.abs() * visible).sum() / (visible.sum() + 1) + 0.005F;

    Image odds = structure - kTextureWeight * explainedTexture(comparison) +
                 kResidualWeight * near_((1 + (comparison.residual / (2 * comparison.spread)).square()).log());
    if (round == 0) {
      odds += kFirstOdds;
    } else {
      odds += kLikenessWeight * likenessToOccluder(comparison, occluded * face.inside);
    }
    // The rim often shows background or padding, so it follows the interior more than it leads.
    odds = odds.min(odds * rim_) * face.inside - kOutsideOdds * (1 - face.inside);
    occluded = contiguousRegion(odds, outlineCost(comparison.seen, comparison.residual));
    rounds.push_back(occluded);
  }
  return rounds;
}

}  // namespace loupe::robust
