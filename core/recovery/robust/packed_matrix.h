#pragma once

#include <vector>

#include "core/image/image.h"

namespace loupe::robust {

/// A constant matrix B, laid out once for many small products. Eigen lays out both factors anew for each product and
/// multiplies the zeros of a banded or triangular one, which at these sizes takes most of the time.
class PackedMatrix {
 public:
  explicit PackedMatrix(const Eigen::Ref<const Matrix>& matrix);

  /// A' B.
  [[nodiscard]] Image transposeTimes(const Image& a) const;
  [[nodiscard]] Matrix unpacked() const;

 private:
  static constexpr Index kLanes = 16;

  /// kLanes columns of B, without the rows of zeros at either end.
  struct Panel {
    Index firstRow = 0;
    Eigen::Array<float, kLanes, Eigen::Dynamic> rows;
  };

  Index rows_;
  Index columns_;
  std::vector<Panel> panels_;
};

}  // namespace loupe::robust
