#pragma once

#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/recovery/robust/canvas.h"
#include "core/recovery/robust/linear_model.h"

namespace loupe::robust {

/// The poses to search, in canvas pixels and degrees.
struct PoseRange {
  double shift = 0;
  double angle = 0;
  double scale = 1;
};

/// Learns what aligned faces look like at half resolution, from their log images on the canvas: the mean μ of their
/// gradient fields, then the principal directions, as the columns of one matrix of filters.
[[nodiscard]] Matrix learnSearchFilters(std::span<const View> faces);

/// The number of rows of those filters.
[[nodiscard]] Index searchFilterLength(Size canvas);

/// Tries a grid of poses over the range, and returns the `count` most face-like that differ from each other, best
/// first. The cost does not depend on the gallery's size.
[[nodiscard]] std::vector<Pose> searchPoses(const Matrix& filters, const Image& logImage, const PoseRange& range,
                                            int count, const Progress& progress);

}  // namespace loupe::robust
