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

/// The sum of c c' over chunks c of `terms` columns in all, which chunkAt(first, count) supplies.
Eigen::MatrixXd sumOfSquares(Index order, Index terms, const Progress& progress,
                             const std::function<Eigen::MatrixXd(Index, Index)>& chunkAt) {
  constexpr Index kChunk = 384;
  const Index panel = order > 768 ? 192 : 48;
  Eigen::MatrixXd sum = Eigen::MatrixXd::Zero(order, order);
  for (Index first = 0; first < terms; first += kChunk) {
    progress.report(static_cast<double>(first) / static_cast<double>(terms), "Training");
    const Eigen::MatrixXd chunk = chunkAt(first, std::min(kChunk, terms - first));
    forEachPiece(order, panel, progress, [&](Index column, Index width) {
      sum.block(column, column, order - column, width).noalias() +=
          chunk.bottomRows(order - column) * chunk.middleRows(column, width).transpose();
    });
  }
  sum.triangularView<Eigen::StrictlyUpper>() = sum.transpose();
  return sum;
}

template <typename Left>
Matrix multiplyInPieces(const Left& a, const Eigen::Ref<const Matrix>& b, const Progress& progress) {
  constexpr Index kPiece = 384;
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

Eigen::MatrixXd columnProducts(const Matrix& a, const Progress& progress) {
  return sumOfSquares(a.cols(), a.rows(), progress, [&](Index first, Index count) -> Eigen::MatrixXd {
    return a.middleRows(first, count).transpose().cast<double>();
  });
}

Eigen::MatrixXd rowProducts(const Matrix& a, const Progress& progress) {
  return sumOfSquares(a.rows(), a.cols(), progress, [&](Index first, Index count) -> Eigen::MatrixXd {
    return a.middleCols(first, count).cast<double>();
  });
}

Matrix multiply(const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b, const Progress& progress) {
  return multiplyInPieces(a, b, progress);
}

Matrix multiplyTransposed(const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b,
                          const Progress& progress) {
  return multiplyInPieces(a.transpose(), b, progress);
}

}  // namespace loupe
