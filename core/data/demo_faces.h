#pragma once

#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/data/dataset.h"

namespace loupe {

struct DemoOptions {
  int subjects = 30;
  int imagesPerSubject = 10;
  Size size = {32, 32};
  Seed seed = 1;
};

/// Synthetic faces that vary in identity, expression and lighting. Each has a surround, and its eyes at standardEyes.
[[nodiscard]] Dataset generateDemoFaces(const DemoOptions& options = {}, const Progress& progress = {});

}  // namespace loupe
