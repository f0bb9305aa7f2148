#include "core/recovery/program/newton_system.h"

#include <algorithm>

#include "core/recovery/program/dense_kernels.h"

namespace loupe {
namespace {

constexpr Index kWhitenedBatch = 48;

constexpr Index rowStart(Index row) { return row * (row + 1) / 2; }

/// The sum over `count` columns of a b, lane by lane. Two partial sums halve the chain of dependent additions.
Lane laneDot(const double* a, const double* b, Index count) {
  using View = Eigen::Map<const Lane>;
  Lane even = Lane::Zero();
  Lane odd = Lane::Zero();
  for (; count >= 2; count -= 2, a += 2 * kLanes, b += 2 * kLanes) {
    even += View(a) * View(b);
    odd += View(a + kLanes) * View(b + kLanes);
  }
  if (count > 0) even += View(a) * View(b);
  return even + odd;
}

constexpr Index kTile = LaneProgram::kPixelPadding;
using Tile = Eigen::Array<double, kLanes, kTile * kTile>;

/// laneDot of rows `top` + i and `left` + j, in column i kTile + j. Each value that is loaded serves kTile sums.
template <typename RowAt>
Tile rowProducts(RowAt rowAt, Index top, Index left, Index count) {
  using View = Eigen::Map<const Lane>;
  Tile tile = Tile::Zero();
  for (Index offset = 0; offset < count * kLanes; offset += kLanes) {
#pragma GCC unroll 16
    for (Index k = 0; k < kTile * kTile; ++k) {
      tile.col(k) += View(rowAt(top + k / kTile) + offset) * View(rowAt(left + k % kTile) + offset);
    }
  }
  return tile;
}

}  // namespace

NewtonSystem::NewtonSystem(const LaneProgram& program)
    : program_(program),
      triangle_(rowStart(program.blockPixels)),
      factors_(kLanes, program.groups * triangle_),
      scaledTaps_(kLanes, program.blockPixels * program.taps),
      whitened_(program.basis.byPixel().rows(), std::max(kWhitenedBatch, program.blockPixels)) {}

bool NewtonSystem::factor(const Lanes& theta, const Lanes& e) {
  for (Index group = 0; group < program_.groups; ++group) {
    scaleTaps(group, e);
    factorBlocks(group, theta);
  }
  formSchurComplement();
  return factorSchurComplement();
}

void NewtonSystem::scaleTaps(Index group, const Lanes& e) {
  const Index pixels = program_.blockPixels;
  const Index taps = program_.taps;
  const auto weights = e.middleCols(group * taps, taps);
  const Lanes roots = weights.sqrt();
  const Lane inverseTotal = weights.rowwise().sum().inverse();
  for (Index i = 0; i < pixels; ++i) {
    const auto neighbors = program_.neighborsOf(group, i);
    const Lane mean = laneDot(neighbors.data(), weights.data(), taps) * inverseTotal;
    for (Index tap = 0; tap < taps; ++tap)
      scaledTaps_.col(i * taps + tap) = (neighbors.col(tap) - mean) * roots.col(tap);
  }
}

// Left-looking Cholesky, a strip of kTile columns at a time.
void NewtonSystem::factorBlocks(Index group, const Lanes& theta) {
  const Index pixels = program_.blockPixels;
  auto l = factors_.middleCols(group * triangle_, triangle_);
  const auto tapsOf = [&](Index row) { return scaledTaps_.col(row * program_.taps).data(); };
  const auto factorsOf = [&](Index row) { return l.col(rowStart(row)).data(); };
  for (Index first = 0; first < pixels; first += kTile) {
    for (Index top = first; top < pixels; top += kTile) {
      const Tile tile = rowProducts(tapsOf, top, first, program_.taps) - rowProducts(factorsOf, top, first, first);
      for (Index i = 0; i < kTile; ++i) {
        for (Index j = 0; j < kTile && first + j <= top + i; ++j)
          l.col(rowStart(top + i) + first + j) = tile.col(i * kTile + j);
      }
    }
    for (Index j = first; j < first + kTile; ++j) {
      const auto reduced = [&](Index i) -> Lane {
        return l.col(rowStart(i) + j) -
               laneDot(factorsOf(i) + first * kLanes, factorsOf(j) + first * kLanes, j - first);
      };
      // Ñ E Ñ' is semidefinite, so no pivot is truly below Θ.
      const Lane inversePivot = (theta.col(group * pixels + j) + reduced(j).max(0)).sqrt().inverse();
      l.col(rowStart(j) + j) = inversePivot;
      for (Index i = j + 1; i < pixels; ++i) l.col(rowStart(i) + j) = reduced(i) * inversePivot;
    }
  }
}

void NewtonSystem::formSchurComplement() {
  schur_.setZero(whitened_.rows(), whitened_.rows());
  Eigen::ArrayXf lower(triangle_);
  std::vector<int> pixels;
  Index filled = 0;
  for (Index block = 0; block < program_.blocks; ++block) {
    const Index group = block / kLanes;
    const Index lane = block % kLanes;
    pixels.clear();
    for (Index i = 0; i < program_.blockPixels && program_.pixelAt(lane, group, i) != LaneProgram::kNoPixel; ++i) {
      pixels.push_back(program_.pixelAt(lane, group, i));
    }
    if (filled + std::ssize(pixels) > whitened_.cols()) addSquares(whitened_, std::exchange(filled, 0), schur_);
    lower = factors_.row(lane).segment(group * triangle_, triangle_).cast<float>();
    substituteColumns(lower.data(), pixels.data(), std::ssize(pixels), program_.basis.byPixel(), whitened_, filled);
    filled += std::ssize(pixels);
  }
  addSquares(whitened_, filled, schur_);
}

bool NewtonSystem::factorSchurComplement() {
  schur_.diagonal().tail(schur_.rows() - program_.basis.dimension()).setOnes();
  // Where the optimum is not unique S is singular, and any step along those directions will do.
  for (const float damping : {0.0F, 1e-6F, 1e-5F, 1e-4F, 1e-2F}) {
    schurFactor_ = schur_;
    schurFactor_.diagonal() *= 1 + damping;
    if (factorInPlace(schurFactor_)) return true;
  }
  return false;
}

Lanes NewtonSystem::solveBlocks(Lanes pixels) const {
  const Index count = program_.blockPixels;
  for (Index group = 0; group < program_.groups; ++group) {
    const auto l = factors_.middleCols(group * triangle_, triangle_);
    auto x = pixels.middleCols(group * count, count);
    for (Index i = 0; i < count; ++i) {
      x.col(i) = (x.col(i) - laneDot(l.col(rowStart(i)).data(), x.data(), i)) * l.col(rowStart(i) + i);
    }
    for (Index i = count - 1; i >= 0; --i) {
      const Lane solved = x.col(i) *= l.col(rowStart(i) + i);
      for (Index j = 0; j < i; ++j) x.col(j) -= l.col(rowStart(i) + j) * solved;
    }
  }
  return pixels;
}

NewtonSystem::Step NewtonSystem::solve(const Lanes& q, const Lanes& z) const {
  Vector y = program_.reduce(solveBlocks(q) + z);
  schurFactor_.triangularView<Eigen::Lower>().solveInPlace(y);
  schurFactor_.triangularView<Eigen::Lower>().transpose().solveInPlace(y);
  const Lanes fit = program_.expand(y);
  return {solveBlocks(q - fit), y, fit};
}

}  // namespace loupe
