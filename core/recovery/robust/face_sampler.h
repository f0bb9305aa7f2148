#pragma once

#include <optional>

#include "core/recovery/robust/canvas.h"

namespace loupe::robust {

/// A face that can be looked at under any pose, as log(I + c), in which lighting is nearly additive.
class FaceSampler {
 public:
  /// The image has any size in the frame's proportions.
  FaceSampler(const Frame& frame, const Image& image);

  /// On the canvas. What is hidden counts as outside.
  [[nodiscard]] View at(const Pose& pose) const;
  /// At the frame's detail.
  [[nodiscard]] Image detailAt(const Pose& pose) const;

  /// Hides the pixels where `occluded`, a map from 0 to 1 over the view at `pose`, is high.
  void hide(const Image& occluded, const Pose& pose);

 private:
  Frame frame_;
  Sampler canvas_;
  std::optional<Sampler> detail_;  // Where it is finer than the canvas.
  std::optional<Sampler> hidden_;
};

}  // namespace loupe::robust
