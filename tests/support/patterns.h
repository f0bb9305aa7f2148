#pragma once

#include <fmt/core.h>

#include "core/base/random.h"
#include "core/data/dataset.h"

namespace loupe::testing {

inline Matrix randomMatrix(Index rows, Index columns, Random& random) {
  return Matrix::NullaryExpr(rows, columns, [&] { return static_cast<float>(random.normal()); });
}

/// Random blobs about `sigma` pixels wide, with mean 0 and deviation 1.
inline Image smoothPattern(Size size, double sigma, Random& random) {
  Image pattern = blur(toImage(randomMatrix(size.pixels(), 1, random), size), sigma);
  pattern -= pattern.mean();
  return pattern / std::sqrt(pattern.square().mean());
}

/// Not faces, but built like them: a pattern that all share, one for each subject, and a faint one for each image.
inline Dataset patternDataset(int subjects, int imagesEach, Size size, Seed seed) {
  Random random(seed);
  Dataset dataset{"patterns", {}, {}};
  const Image common = 0.5F + 0.11F * smoothPattern(size, 1.5, random);
  for (int subject = 0; subject < subjects; ++subject) {
    dataset.subjects.push_back(fmt::format("p{}", subject));
    const Image own = common + 0.04F * smoothPattern(size, 1.5, random);
    for (int i = 0; i < imagesEach; ++i) {
      dataset.faces.push_back(
          {(own + 0.01F * smoothPattern(size, 1.5, random)).max(0).min(1), subject, fmt::format("p{}/{}", subject, i)});
    }
  }
  return dataset;
}

}  // namespace loupe::testing
