#pragma once

#include "core/recovery/robust/pose_refinement.h"

namespace loupe::robust {

/// Finds what hides a face, assuming only that it is contiguous. Each round reconstructs the face from the pixels
/// thought visible, adds up the log odds that each pixel is occluded, and cuts out the best region.
class OcclusionFinder {
 public:
  explicit OcclusionFinder(Size canvas);

  /// Of the gradients seen with those expected, around each pixel.
  [[nodiscard]] Image correlation(const PoseFit& fit) const;

  /// How surely each pixel of an aligned face on the canvas is occluded, from 0 to 1, after each round.
  [[nodiscard]] std::vector<Image> find(const View& face, const Image& correlation,
                                        const LinearModel& appearance) const;

 private:
  struct Comparison;

  [[nodiscard]] Image explainedTexture(const Comparison& comparison) const;
  [[nodiscard]] Image likenessToOccluder(const Comparison& comparison, const Image& occluded) const;

  Smoother fine_;
  Smoother near_;
  Smoother local_;
  Smoother wide_;
  Image rim_;
};

}  // namespace loupe::robust
