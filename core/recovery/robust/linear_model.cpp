#include "core/recovery/robust/linear_model.h"

#include <algorithm>
#include <cmath>

#include <Eigen/Cholesky>

#include "core/base/linear_algebra.h"
#include "core/base/random.h"

namespace loupe::robust {
namespace {

constexpr int kSubspaceIterations = 3;

/// Orthonormal columns that span the same space; a dependent column becomes zero.
Matrix orthonormalised(Matrix columns) {
  for (Index j = 0; j < columns.cols(); ++j) {
    const float before = columns.col(j).norm();
    columns.col(j) -= columns.leftCols(j) * (columns.leftCols(j).transpose() * columns.col(j));
    const float after = columns.col(j).norm();
    columns.col(j) *= after > 1e-3F * before ? 1 / after : 0;
  }
  return columns;
}

}  // namespace

LinearModel learnLinearModel(Matrix samples, Index directions) {
  const Vector mean = samples.rowwise().mean();
  samples.colwise() -= mean;
  Random random(Seed{1});
  Matrix mixtures(samples.cols(), std::min(directions, samples.cols()));
  for (float& value : mixtures.reshaped()) value = static_cast<float>(random.uniform(-1, 1));
  for (int i = 0; i < kSubspaceIterations; ++i) {
    mixtures = orthonormalised(multiplyTransposed(samples, multiply(samples, mixtures)));
  }
  return {mean, multiply(samples, mixtures) / std::sqrt(static_cast<float>(samples.cols()))};
}

LinearModel specialise(const LinearModel& everyone, const Matrix& own, float shared) {
  LinearModel model{own.rowwise().mean(), Matrix(own.rows(), own.cols() + everyone.basis.cols() + 1)};
  model.basis << (own.colwise() - model.mean) / std::sqrt(static_cast<float>(own.cols())), shared * everyone.basis,
      shared * (everyone.mean - model.mean);
  return model;
}

Vector fitCoefficients(const Matrix& basis, const Vector& target, const Vector& weights, const Vector& ridge) {
  const Matrix weighted = weights.asDiagonal() * basis;
  Matrix normal(basis.cols(), basis.cols());
  // Column by column, which for so few is faster than one product. Only the lower triangle is read.
  for (Index j = 0; j < basis.cols(); ++j) {
    normal.col(j).tail(basis.cols() - j).noalias() = weighted.rightCols(basis.cols() - j).transpose() * basis.col(j);
  }
  normal.diagonal() += ridge;
  return normal.ldlt().solve(weighted.transpose() * target);
}

}  // namespace loupe::robust
