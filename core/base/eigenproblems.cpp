#include <algorithm>
#include <limits>
#include <stdexcept>

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>

#include "core/base/linear_algebra.h"
#include "core/base/random.h"

// Without this, the header brings in C's complex.h and its macro I.
#define LAPACK_COMPLEX_CUSTOM
#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace loupe {
namespace {

// The one step where Eigen is slow (QR iteration), and the one where LAPACK's speed does not hang on which BLAS is
// installed and whether that knows the processor.
EigenPairs largestOfTridiagonal(Eigen::VectorXd diagonal, Eigen::VectorXd offDiagonal, Index count) {
  const auto order = static_cast<lapack_int>(diagonal.size());
  offDiagonal.conservativeResize(order);
  // Only when asked for every pair does dstevr take its fast path.
  const lapack_int wanted = count * 8 < order ? static_cast<lapack_int>(count) : order;
  Eigen::VectorXd values(order);
  Eigen::MatrixXd vectors(order, wanted);
  std::vector<lapack_int> support(2 * static_cast<std::size_t>(order));
  lapack_int found = 0;
  const lapack_int failure =
      LAPACKE_dstevr(LAPACK_COL_MAJOR, 'V', 'I', order, diagonal.data(), offDiagonal.data(), 0, 0, order - wanted + 1,
                     order, 0, &found, values.data(), vectors.data(), order, support.data());
  if (failure != 0 || found != wanted) throw std::runtime_error("an eigenvalue problem did not converge");
  return {values.segment(wanted - count, count).reverse(), vectors.rightCols(count).rowwise().reverse()};
}

/// a Ω for a random Ω with a few entries a row, which serves as well as a dense one and costs next to nothing.
Matrix sketch(const Matrix& a, Index width) {
  constexpr int kEntries = 8;
  Random random(0);
  Matrix mixed = Matrix::Zero(a.rows(), width);
  for (const auto& column : a.colwise()) {
    for (int i = 0; i < kEntries; ++i) {
      const int target = random.below(static_cast<int>(width));
      mixed.col(target) += static_cast<float>(random.uniform(-1, 1)) * column;
    }
  }
  return mixed;
}

/// Columns with the span of `a` that are nearly orthonormal, by Cholesky QR: all matrix products, unlike Householder's.
Matrix decorrelate(const Matrix& a, const Progress& progress) {
  constexpr double kShift = 1e-11;  // Keeps a deficient rank from breaking the factorisation.
  Eigen::MatrixXd products = columnProducts(a, progress.silent());
  products.diagonal().array() += kShift * products.diagonal().maxCoeff() + std::numeric_limits<float>::min();
  Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(a.cols(), a.cols());
  products.llt().matrixU().solveInPlace(inverse);
  return multiply(a, inverse.cast<float>(), progress);
}

}  // namespace

EigenPairs largestEigenPairs(const Eigen::MatrixXd& symmetric, Index count, const Progress& progress) {
  count = std::min(count, symmetric.rows());
  if (count <= 0) return {Eigen::VectorXd(), Eigen::MatrixXd(symmetric.rows(), 0)};
  if (!std::isfinite(symmetric.sum()))
    throw std::runtime_error("an eigenvalue problem holds a value that is not a number");
  const Eigen::Tridiagonalization<Eigen::MatrixXd> reduced(symmetric);
  progress.throwIfCancelled();
  EigenPairs pairs = largestOfTridiagonal(reduced.diagonal(), reduced.subDiagonal(), count);
  progress.throwIfCancelled();
  pairs.vectors.applyOnTheLeft(reduced.matrixQ());
  return pairs;
}

EigenPairs largestEigenPairs(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b, Index count,
                             const Progress& progress) {
  const Eigen::LLT<Eigen::MatrixXd> factor(b);
  if (factor.info() != Eigen::Success) throw std::runtime_error("a scatter matrix is not positive definite");
  Eigen::MatrixXd whitened = factor.matrixL().solve(a).transpose();
  factor.matrixL().solveInPlace(whitened);
  EigenPairs pairs = largestEigenPairs(whitened, count, progress);
  factor.matrixU().solveInPlace(pairs.vectors);
  return pairs;
}

// Subspace iteration with a Rayleigh-Ritz step (Halko, Martinsson and Tropp, 2011).
EigenPairs leadingEigenspace(const Eigen::MatrixXd& semidefinite, Index count, const Progress& progress) {
  constexpr int kIterations = 4;
  const Index order = semidefinite.rows();
  const Index width = count + count / 8 + 8;
  if (order < 512 || 2 * width > order) return largestEigenPairs(semidefinite, count, progress);

  const Matrix single = semidefinite.cast<float>();
  Matrix basis = sketch(single, width);
  for (int i = 1; i < kIterations; ++i) basis = multiply(single, decorrelate(basis, progress), progress);
  basis = orthonormalize(basis);

  const Matrix projected = multiplyTransposed(basis, multiply(single, basis, progress));
  EigenPairs pairs = largestEigenPairs(projected.cast<double>(), count, progress);
  pairs.vectors = multiply(basis, pairs.vectors.cast<float>()).cast<double>();
  return pairs;
}

Matrix orthonormalize(const Matrix& a) {
  return Eigen::HouseholderQR<Matrix>(a).householderQ() * Matrix::Identity(a.rows(), a.cols());
}

}  // namespace loupe
