#pragma once

// Internal: not installed, since public headers show only Eigen and the standard library.

#include <opencv2/core/mat.hpp>

#include "core/image/image.h"

namespace loupe {

/// The same pixels as an OpenCV matrix. OpenCV has no read-only matrix; pass a const image's view as input only.
[[nodiscard]] inline cv::Mat openCvView(const Image& image) {
  return {static_cast<int>(image.rows()), static_cast<int>(image.cols()), CV_32F, const_cast<float*>(image.data())};
}

}  // namespace loupe
