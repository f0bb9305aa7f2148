#pragma once

#include "core/base/matrix.h"

namespace loupe::robust {

/// Samples as mean + basis c with c ~ N(0, I): each column is as long as its direction's standard deviation.
struct LinearModel {
  Vector mean;
  Matrix basis;
};

/// The mean and about the leading `directions` principal directions of the columns, by subspace iteration.
[[nodiscard]] LinearModel learnLinearModel(Matrix samples, Index directions);

/// The model of one subject: centred on its own samples, varying as they do and as `everyone` does, scaled by `shared`.
[[nodiscard]] LinearModel specialise(const LinearModel& everyone, const Matrix& own, float shared);

/// argmin over c of Σ weights (target - basis c)² + Σ ridge c².
[[nodiscard]] Vector fitCoefficients(const Matrix& basis, const Vector& target, const Vector& weights,
                                     const Vector& ridge);

}  // namespace loupe::robust
