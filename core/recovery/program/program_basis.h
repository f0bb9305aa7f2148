#pragma once

#include "core/image/image.h"

namespace loupe {

/// The images mean + B y that the paper's program may reconstruct, where B is any orthonormal basis of [W, W♯].
class ProgramBasis {
 public:
  /// The rows of byPixel() are padded with zeros to a multiple of this, so that kernels need no remainder loops.
  static constexpr Index kPadding = 32;

  ProgramBasis(Size size, Vector mean, const Matrix& orthonormal)
      : size_(size),
        dimension_(orthonormal.cols()),
        mean_(std::move(mean)),
        byPixel_(Matrix::Zero((dimension_ + kPadding - 1) / kPadding * kPadding, orthonormal.rows())) {
    byPixel_.topRows(dimension_) = orthonormal.transpose();
  }

  [[nodiscard]] Size size() const { return size_; }
  /// The columns of B.
  [[nodiscard]] Index dimension() const { return dimension_; }
  [[nodiscard]] const Vector& mean() const { return mean_; }
  /// B transposed and padded: a column a pixel.
  [[nodiscard]] const Matrix& byPixel() const { return byPixel_; }

  /// mean + B y
  [[nodiscard]] Image reconstruct(const Vector& coefficients) const {
    return toImage(mean_ + byPixel_.topRows(dimension_).transpose() * coefficients, size_);
  }
  /// The least-squares y.
  [[nodiscard]] Vector project(const Image& image) const {
    return byPixel_.topRows(dimension_) * (asVector(image) - mean_);
  }

 private:
  Size size_;
  Index dimension_;
  Vector mean_;
  Matrix byPixel_;
};

}  // namespace loupe
