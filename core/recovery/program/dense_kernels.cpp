#include "core/recovery/program/dense_kernels.h"

#include <array>
#include <cmath>

namespace loupe {
namespace {

#if defined(__AVX512F__)
constexpr Index kWidth = 16;
constexpr Index kTileColumns = 8;
#elif defined(__AVX__)
constexpr Index kWidth = 8;
constexpr Index kTileColumns = 4;
#else
constexpr Index kWidth = 4;
constexpr Index kTileColumns = 4;
#endif

/// kWidth floats in a register.
struct Pack {
  using Floats = float __attribute__((vector_size(kWidth * sizeof(float)), aligned(4), may_alias));
  Floats values;

  // NOLINTNEXTLINE(readability-non-const-parameter): the caller writes through the result.
  static Pack& at(float* address) { return *reinterpret_cast<Pack*>(address); }
  static const Pack& at(const float* address) { return *reinterpret_cast<const Pack*>(address); }
};

/// A tile of `sum`, Packs packs high and kTileColumns wide, gains Sign times that of a a', over `terms` columns of a.
template <Index Packs, int Sign>
void updateTile(const float* a, Index terms, Index stride, Index row, Index column, float* sum) {
  std::array<std::array<Pack, Packs>, kTileColumns> tile{};
  for (Index term = 0; term < terms; ++term, a += stride) {
#pragma GCC unroll 8
    for (Index j = 0; j < kTileColumns; ++j) {
#pragma GCC unroll 4
      for (Index i = 0; i < Packs; ++i) tile[j][i].values += Pack::at(a + row + i * kWidth).values * a[column + j];
    }
  }
#pragma GCC unroll 8
  for (Index j = 0; j < kTileColumns; ++j) {
#pragma GCC unroll 4
    for (Index i = 0; i < Packs; ++i) {
      Pack::at(sum + (column + j) * stride + row + i * kWidth).values += float{Sign} * tile[j][i].values;
    }
  }
}

/// updateTile for all tiles of one strip of columns, from the diagonal down.
template <int Sign>
void updateStrip(const float* a, Index terms, Index order, Index column, float* sum) {
  Index row = column / kWidth * kWidth;
  for (; order - row > 4 * kWidth || order - row == 3 * kWidth; row += 3 * kWidth) {
    updateTile<3, Sign>(a, terms, order, row, column, sum);
  }
  for (; order - row >= 2 * kWidth; row += 2 * kWidth) updateTile<2, Sign>(a, terms, order, row, column, sum);
  if (row < order) updateTile<1, Sign>(a, terms, order, row, column, sum);
}

template <Index Packs>
void substituteRows(const float* lower, const int* sources, Index count, Index stride, const float* from, float* out) {
  for (Index i = 0; i < count; ++i) {
    std::array<Pack, Packs> x{};
    for (Index p = 0; p < Packs; ++p) x[p] = Pack::at(from + sources[i] * stride + p * kWidth);
    for (Index j = 0; j < i; ++j, ++lower) {
      for (Index p = 0; p < Packs; ++p) x[p].values -= *lower * Pack::at(out + j * stride + p * kWidth).values;
    }
    for (Index p = 0; p < Packs; ++p) Pack::at(out + i * stride + p * kWidth).values = x[p].values * *lower;
    ++lower;
  }
}

}  // namespace

void addSquares(const Matrix& a, Index columns, Matrix& sum) {
  for (Index column = 0; column < a.rows(); column += kTileColumns) {
    updateStrip<1>(a.data(), columns, a.rows(), column, sum.data());
  }
}

void substituteColumns(const float* lower, const int* sources, Index count, const Matrix& from, Matrix& out,
                       Index first) {
  const Index rows = from.rows();
  Index row = 0;
  const auto advance = [&](auto kernel, Index packs) {
    kernel(lower, sources, count, rows, from.data() + row, out.col(first).data() + row);
    row += packs * kWidth;
  };
  // Many packs at once hide the latency of each one's chain of subtractions.
  while (rows - row >= 10 * kWidth) advance(substituteRows<10>, 10);
  if (rows - row >= 6 * kWidth) advance(substituteRows<6>, 6);
  if (rows - row >= 4 * kWidth) advance(substituteRows<4>, 4);
  if (row < rows) advance(substituteRows<2>, 2);
}

// Left-looking: each strip is first updated by all that is left of it, with the same tiles as addSquares.
bool factorInPlace(Matrix& symmetric) {
  const Index order = symmetric.rows();
  for (Index first = 0; first < order; first += kTileColumns) {
    updateStrip<-1>(symmetric.data(), first, order, first, symmetric.data());
    const Index top = first / kWidth * kWidth;
    for (Index j = first; j < first + kTileColumns; ++j) {
      const float pivot = symmetric(j, j);
      if (!(pivot > 0)) return false;
      const float scale = 1 / std::sqrt(pivot);
      float* column = symmetric.col(j).data();
      std::fill(column + top, column + j, 0.0F);
      for (Index row = top; row < order; row += kWidth) Pack::at(column + row).values *= scale;
      for (Index later = j + 1; later < first + kTileColumns; ++later) {
        const float factor = column[later];
        float* target = symmetric.col(later).data();
        for (Index row = top; row < order; row += kWidth) {
          Pack::at(target + row).values -= factor * Pack::at(column + row).values;
        }
      }
    }
  }
  return true;
}

}  // namespace loupe
