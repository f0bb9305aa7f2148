#include "core/recovery/robust/packed_matrix.h"

#include <algorithm>

namespace loupe::robust {

PackedMatrix::PackedMatrix(const Eigen::Ref<const Matrix>& matrix) : rows_(matrix.rows()), columns_(matrix.cols()) {
  for (Index left = 0; left < columns_; left += kLanes) {
    const auto columns = matrix.middleCols(left, std::min(kLanes, columns_ - left));
    Index first = 0;
    Index end = rows_;
    while (first < end && columns.row(first).isZero(0)) ++first;
    while (first < end && columns.row(end - 1).isZero(0)) --end;
    Panel& panel = panels_.emplace_back(Panel{first, Eigen::ArrayXXf::Zero(kLanes, end - first)});
    panel.rows.topRows(columns.cols()) = columns.middleRows(first, end - first).transpose();
  }
}

Image PackedMatrix::transposeTimes(const Image& a) const {
  using Lanes = Eigen::Array<float, kLanes, 1>;
  const Index count = a.cols();
  Image product(count, std::ssize(panels_) * kLanes);
  for (Index p = 0; p < std::ssize(panels_); ++p) {
    const Panel& panel = panels_[p];
    // Four sums at once hide the latency of each. Past the end, the last is repeated.
    for (Index i = 0; i < count; i += 4) {
      const Index j = std::min(i + 1, count - 1);
      const Index k = std::min(i + 2, count - 1);
      const Index l = std::min(i + 3, count - 1);
      Lanes sumI = Lanes::Zero();
      Lanes sumJ = sumI;
      Lanes sumK = sumI;
      Lanes sumL = sumI;
      const float* factors = a.data() + panel.firstRow * count;
      for (Index row = 0; row < panel.rows.cols(); ++row, factors += count) {
        const Lanes values = panel.rows.col(row);
        sumI += factors[i] * values;
        sumJ += factors[j] * values;
        sumK += factors[k] * values;
        sumL += factors[l] * values;
      }
      Lanes::Map(&product(i, p * kLanes)) = sumI;
      Lanes::Map(&product(j, p * kLanes)) = sumJ;
      Lanes::Map(&product(k, p * kLanes)) = sumK;
      Lanes::Map(&product(l, p * kLanes)) = sumL;
    }
  }
  if (product.cols() == columns_) return product;
  return product.leftCols(columns_);
}

Matrix PackedMatrix::unpacked() const { return transposeTimes(Matrix::Identity(rows_, rows_)); }

}  // namespace loupe::robust
