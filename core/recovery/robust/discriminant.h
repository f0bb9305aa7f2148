#pragma once

#include <span>

#include "core/base/progress.h"
#include "core/recovery/robust/descriptor.h"
#include "core/recovery/robust/subject.h"

namespace loupe::robust {

/// A linear discriminant for each region r of the descriptor. A face's signature joins the unit vectors
///
///     z_r = A_r (f_r - μ_r) / |A_r (f_r - μ_r)|,   A_r' A_r = (S_r + λ I)⁻¹,
///
/// where S_r is the scatter within subjects. A region is small enough to learn S_r from few images, and being of unit
/// length it has one vote, however wrong an occluder makes it.
struct Discriminant {
  Vector mean;                          ///< μ, laid out as Description::values.
  std::vector<PackedMatrix> whitening;  ///< Each A_r, transposed.
};

/// S_r also counts how a face differs from its mirror image, which stands in for a turned head and for light from the
/// other side. So one image a subject is enough.
[[nodiscard]] Discriminant learnDiscriminant(const Descriptor& descriptor, const Subjects& subjects,
                                             const Progress& progress);

/// Signatures as columns, of unit length when all is visible. A hidden cell is taken to be average, and a region's
/// vote shrinks with its hidden share.
[[nodiscard]] Matrix signaturesOf(const Descriptor& descriptor, const Discriminant& discriminant,
                                  std::span<const Description> faces);

}  // namespace loupe::robust
