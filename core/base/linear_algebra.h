#pragma once

#include "core/base/matrix.h"
#include "core/base/progress.h"

namespace loupe {

/// Eigenvalues in descending order, with their unit eigenvectors as columns.
struct EigenPairs {
  Eigen::VectorXd values;
  Eigen::MatrixXd vectors;
};

/// The `count` largest eigenpairs of a symmetric matrix, several times faster than Eigen's own solver.
[[nodiscard]] EigenPairs largestEigenPairs(const Eigen::MatrixXd& symmetric, Index count,
                                           const Progress& progress = {});

/// The `count` largest solutions of a v = λ b v, for symmetric a and positive definite b, scaled so that v' b v = 1.
[[nodiscard]] EigenPairs largestEigenPairs(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b, Index count,
                                           const Progress& progress = {});

/// Like largestEigenPairs for a positive semidefinite matrix, and much faster when few of many pairs are wanted. The
/// leading pairs are then exact to single precision; the last ones are mixed with their neighbours beyond `count`.
[[nodiscard]] EigenPairs leadingEigenspace(const Eigen::MatrixXd& semidefinite, Index count,
                                           const Progress& progress = {});

/// Orthonormal columns of which the first k span the first k of `a`.
[[nodiscard]] Matrix orthonormalize(const Matrix& a);

/// Single is twice as fast, but cannot tell eigenvalues below a millionth of the largest from zero.
enum class Precision { Double, Single };

/// a' a on all threads.
[[nodiscard]] Eigen::MatrixXd columnProducts(const Matrix& a, const Progress& progress = {},
                                             Precision precision = Precision::Double);

/// a a' on all threads.
[[nodiscard]] Eigen::MatrixXd rowProducts(const Matrix& a, const Progress& progress = {},
                                          Precision precision = Precision::Double);

/// a b on all threads. The result does not depend on their number.
[[nodiscard]] Matrix multiply(const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b,
                              const Progress& progress = {});

/// a' b on all threads. The result does not depend on their number.
[[nodiscard]] Matrix multiplyTransposed(const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b,
                                        const Progress& progress = {});

}  // namespace loupe
