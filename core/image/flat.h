#pragma once

#include "core/image/image.h"

namespace loupe {

/// Whether the image would be of one grey at 8 bits, and so can show no face.
[[nodiscard]] inline bool isFlat(const Image& image) { return image.maxCoeff() - image.minCoeff() < 0.5F / 255; }

}  // namespace loupe
