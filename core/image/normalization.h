#pragma once

#include <vector>

#include "core/base/parameter.h"
#include "core/image/image.h"

namespace loupe {

/// How grey levels are evened out before an image meets the subspace.
enum class Normalization {
  None,
  Standardize,  ///< Zero mean and unit variance.
  Equalize,     ///< Histogram equalisation: each pixel becomes its rank, in [0, 1].
  TanTriggs,    ///< Gamma, difference of Gaussians and contrast equalisation (Tan and Triggs, 2010).
};
[[nodiscard]] const std::vector<Choice>& normalizationChoices();

/// A flat image stays flat.
[[nodiscard]] Image normalize(const Image& image, Normalization normalization);

/// The grey levels that are shown as black and white for images normalised this way.
struct GreyRange {
  float black = 0;
  float white = 1;
};
[[nodiscard]] GreyRange greyRangeOf(Normalization normalization);

}  // namespace loupe
