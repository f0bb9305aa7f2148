#pragma once

#include "core/recovery/program/program.h"

namespace loupe {

/// The program's blocks are small and alike, so the solver works on eight at a time, one in each SIMD lane.
inline constexpr Index kLanes = 8;
using Lane = Eigen::Array<double, kLanes, 1>;
/// A row a lane. With n values a block, value i of the blocks of group g is column g n + i.
using Lanes = Eigen::Array<double, kLanes, Eigen::Dynamic>;

/// A program's data in lanes. Ragged blocks and the last group are filled up with pixels that are zero in the probe,
/// the mean and the basis, which add nothing to the error.
class LaneProgram {
 public:
  static constexpr int kNoPixel = -1;
  static constexpr Index kPixelPadding = 4;  ///< blockPixels is a multiple of this.

  explicit LaneProgram(const Program& program);

  /// An image's pixels in lanes, and back.
  [[nodiscard]] Lanes toLanes(const Vector& image) const;
  [[nodiscard]] Vector toPixels(const Lanes& values) const;

  /// N p: the amended pixels for these weights.
  [[nodiscard]] Lanes mix(const Lanes& weights) const;
  /// N'z: for each weight, its neighbours summed with the factors z.
  [[nodiscard]] Lanes correlate(const Lanes& pixels) const;
  /// B y, for y padded as the basis is.
  [[nodiscard]] Lanes expand(const Vector& coefficients) const;
  /// B'z, padded as the basis is.
  [[nodiscard]] Vector reduce(const Lanes& pixels) const;

  /// The neighbours of one pixel of a group's blocks: a column a tap.
  [[nodiscard]] auto neighborsOf(Index group, Index pixel) const {
    return neighbors_.middleCols((group * blockPixels + pixel) * taps, taps);
  }
  /// Which pixel of the image this is, or kNoPixel.
  [[nodiscard]] int pixelAt(Index lane, Index group, Index pixel) const {
    return pixels_(lane, group * blockPixels + pixel);
  }

  const ProgramBasis& basis;
  const Index blocks;
  const Index groups;
  const Index blockPixels;
  const Index taps;

 private:
  Eigen::Array<int, kLanes, Eigen::Dynamic> pixels_;
  Lanes neighbors_;
};

}  // namespace loupe
