#include "core/recovery/robust/face_sampler.h"

namespace loupe::robust {
namespace {

// The offset c keeps the noise of dark pixels down.
constexpr float kOffsetOfMean = 0.01F;
constexpr float kGreyLevel = 0.004F;

Image logIntensity(const Image& image) {
  const Image level = image.max(0);
  return (level + kOffsetOfMean * level.mean() + kGreyLevel).log();
}

}  // namespace

FaceSampler::FaceSampler(const Frame& frame, const Image& image)
    : frame_(frame), canvas_(logIntensity(resize(image, frame.canvas))) {
  if (frame.detail != frame.canvas) detail_.emplace(logIntensity(resize(image, frame.detail)));
}

View FaceSampler::at(const Pose& pose) const {
  View view = canvas_(pose);
  if (hidden_) view.inside *= (1 - (*hidden_)(pose).pixels).max(0).min(1);
  return view;
}

Image FaceSampler::detailAt(const Pose& pose) const {
  return (detail_ ? *detail_ : canvas_)(frame_.rescale(pose, frame_.detail)).pixels;
}

void FaceSampler::hide(const Image& occluded, const Pose& pose) {
  hidden_.emplace(Sampler(occluded)(pose.inverse()).pixels);
}

}  // namespace loupe::robust
