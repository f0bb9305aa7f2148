#pragma once

#include "core/base/matrix.h"

// Where the structured solver spends its time. At these sizes a general library loses half of the processor's rate to
// packing and to ragged edges, which padding rules out here: every matrix has a multiple of 32 rows.

namespace loupe {

/// Adds a a' for the first `columns` columns of `a` to the lower triangle of `sum`; what lies above is undefined.
void addSquares(const Matrix& a, Index columns, Matrix& sum);

/// Forward substitution with a vector for each unknown. For i from 0 to `count` - 1, with x the columns of `out`
/// from `first` on: x_i = (b_i - Σ l_ij x_j) l_ii over j < i. `lower` holds l row by row, up to the diagonal;
/// b_i is the column sources[i] of `from`.
void substituteColumns(const float* lower, const int* sources, Index count, const Matrix& from, Matrix& out,
                       Index first);

/// Replaces the lower triangle by its Cholesky factor. False when the matrix is not positive definite.
[[nodiscard]] bool factorInPlace(Matrix& symmetric);

}  // namespace loupe
