#pragma once

#include "core/image/image.h"

namespace loupe::robust {

/// The price of a region's outline between neighbouring pixels.
struct OutlineCost {
  Image across;  ///< Between (y, x) and (y, x + 1).
  Image down;    ///< Between (y, x) and (y + 1, x).
};

/// The region that collects the most evidence for the cheapest outline:
///
///     argmin over u in [0, 1] of  Σ cost |∇u| - Σ evidence u
///
/// This is the convex form of a minimum cut, solved approximately by Chambolle and Pock's primal-dual iteration.
[[nodiscard]] Image contiguousRegion(const Image& evidence, const OutlineCost& cost);

}  // namespace loupe::robust
