#include "core/base/linear_algebra.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace loupe {
namespace {

// Work is cut into pieces of fixed size, never by thread, so that every sum is taken in the same order.
void forEachPiece(Index length, Index piece, const Progress& progress, const std::function<void(Index, Index)>& work) {
  parallelFor((length + piece - 1) / piece, [&](Index i) {
    progress.throwIfCancelled();
    work(i * piece, std::min(piece, length - i * piece));
  });
}

/// a a', a chunk of columns at a time in the precision of Scalar. The chunks are summed in double precision.
template <typename Scalar, typename Terms>
Eigen::MatrixXd sumOfSquares(const Terms& a, const Progress& progress) {
  using Chunk = Eigen::MatrixX<Scalar>;
  constexpr Index kChunk = 384;
  const Index order = a.rows();
  const Index panel = order > 768 ? 96 : 48;
  Eigen::MatrixXd sum = Eigen::MatrixXd::Zero(order, order);
  Chunk chunk;
  for (Index first = 0; first < a.cols(); first += kChunk) {
    progress.report(static_cast<double>(first) / static_cast<double>(a.cols()), "Training");
    chunk = a.middleCols(first, std::min(kChunk, a.cols() - first)).template cast<Scalar>();
    forEachPiece(order, panel, progress, [&](Index column, Index width) {
      const Chunk products = chunk.bottomRows(order - column) * chunk.middleRows(column, width).transpose();
      sum.block(column, column, order - column, width) += products.template cast<double>();
    });
  }
  sum.triangularView<Eigen::StrictlyUpper>() = sum.transpose();
  return sum;
}

template <typename Terms>
Eigen::MatrixXd sumOfSquares(const Terms& a, const Progress& progress, Precision precision) {
  return precision == Precision::Double ? sumOfSquares<double>(a, progress) : sumOfSquares<float>(a, progress);
}

template <typename Left>
Matrix multiplyInPieces(const Left& a, const Eigen::Ref<const Matrix>& b, const Progress& progress) {
  constexpr Index kPiece = 288;
  Matrix product(a.rows(), b.cols());
  if (b.cols() >= a.rows()) {
    forEachPiece(b.cols(), kPiece, progress, [&](Index first, Index count) {
      product.middleCols(first, count).noalias() = a * b.middleCols(first, count);
    });
  } else {
    forEachPiece(a.rows(), kPiece, progress, [&](Index first, Index count) {
      product.middleRows(first, count).noalias() = a.middleRows(first, count) * b;
    });
  }
  return product;
}

}  // namespace

Eigen::MatrixXd columnProducts(const Matrix& a, const Progress& progress, Precision precision) {
  return sumOfSquares(a.transpose(), progress, precision);
}

Eigen::MatrixXd rowProducts(const Matrix& a, const Progress& progress, Precision precision) {
  return sumOfSquares(a, progress, precision);
}

Matrix multiply(const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b, const Progress& progress) {
  return multiplyInPieces(a, b, progress);
}

Matrix multiplyTransposed(const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b,
                          const Progress& progress) {
  return multiplyInPieces(a.transpose(), b, progress);
}

}  // namespace loupe
