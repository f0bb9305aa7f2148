#pragma once

#include "core/recovery/robust/linear_model.h"
#include "core/recovery/robust/subject.h"

namespace loupe::robust {

/// The grey levels of any face, at the frame's detail and in its subject's crop.
[[nodiscard]] LinearModel learnAppearance(const Frame& frame, const Subjects& subjects);

/// The same for one subject.
[[nodiscard]] LinearModel appearanceOf(const Frame& frame, const Subject& subject, const LinearModel& everyone);

/// A model at the frame's detail, on its canvas.
[[nodiscard]] LinearModel onCanvas(const Frame& frame, const LinearModel& appearance);

/// The model's grey levels that best fit the face where `weights` is high, with contrast and brightness free.
[[nodiscard]] Image reconstruct(const LinearModel& appearance, const Image& face, const Image& weights);

}  // namespace loupe::robust
