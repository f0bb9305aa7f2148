#include "core/recovery/robust/contiguous_region.h"

namespace loupe::robust {
namespace {

constexpr int kCutIterations = 40;
constexpr float kPrimalStep = 0.06F;

}  // namespace

Image contiguousRegion(const Image& evidence, const OutlineCost& cost) {
  // Flat arrays vectorise better than rows. A link of no cost joins each row's end to the next row's start.
  using Values = Eigen::ArrayXf;
  const Index w = evidence.cols();
  const Index n = evidence.size();
  Image wrapped = Image::Zero(evidence.rows(), w);
  wrapped.leftCols(w - 1) = cost.across;
  const auto acrossCost = Values::Map(wrapped.data(), n - 1);
  const auto downCost = Values::Map(cost.down.data(), n - w);
  const auto gain = asVector(evidence).array();

  const float dualStep = 1 / (8 * kPrimalStep);  // The largest that converges: |∇|² ≤ 8.
  Values region = (gain > 0).cast<float>();
  Values ahead = region;
  Values next(n);
  Values across = Values::Zero(n + 1);  // The flows along the links, with zeros at both ends.
  Values down = Values::Zero(n + w);
  for (int i = 0; i < kCutIterations; ++i) {
    auto acrossFlow = across.segment(1, n - 1);
    auto downFlow = down.segment(w, n - w);
    acrossFlow = (acrossFlow + dualStep * (ahead.tail(n - 1) - ahead.head(n - 1))).min(acrossCost).max(-acrossCost);
    downFlow = (downFlow + dualStep * (ahead.tail(n - w) - ahead.head(n - w))).min(downCost).max(-downCost);
    next =
        (region + kPrimalStep * (gain + across.tail(n) - across.head(n) + down.tail(n) - down.head(n))).max(0).min(1);
    ahead = 2 * next - region;
    region.swap(next);
  }
  return toImage(region.matrix(), sizeOf(evidence));
}

}  // namespace loupe::robust
