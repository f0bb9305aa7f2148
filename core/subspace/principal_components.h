#pragma once

#include "core/base/matrix.h"
#include "core/base/progress.h"

namespace loupe {

/// Training samples in the frame of their principal axes, where every subspace method does its work.
/// With m pixels, N samples and K components:
struct PrincipalComponents {
  Vector mean;                ///< m
  Matrix axes;                ///< m x K, orthonormal, by falling variance
  Eigen::VectorXd variances;  ///< K, all positive
  Matrix coordinates;         ///< K x N
};

/// At most `limit` components of the samples (columns); fewer if their rank is lower.
/// Throws InputError when the samples are all the same.
[[nodiscard]] PrincipalComponents principalComponents(Matrix samples, Index limit, const Progress& progress = {});

}  // namespace loupe
