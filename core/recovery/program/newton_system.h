#pragma once

#include "core/recovery/program/lanes.h"

namespace loupe {

/// The linear system of one interior-point iteration, once the bounded variables are eliminated:
///
///     M Δz + B Δy = q,   B'Δz = r,   with M = Θ + Ñ E Ñ'.
///
/// Θ (a pixel each) and E (a weight each) are positive diagonals, and Ñ is N less its E-weighted mean over the taps,
/// which is what keeps each block's weights summing to one. M couples only the pixels of one block, so the blocks are
/// factored separately, M = L L', and what remains is the Schur complement S = (L⁻¹B)'(L⁻¹B), of the basis's size.
///
/// M spans twelve orders of magnitude near the optimum and is factored in double precision. S stays well conditioned
/// and takes nearly all of the arithmetic, so it is single; the next iteration corrects what that leaves in B'z.
class NewtonSystem {
 public:
  struct Step {
    Lanes z;
    Vector y;
    Lanes fit;  ///< B Δy
  };

  explicit NewtonSystem(const LaneProgram& program);

  /// False when rounding has made the system indefinite.
  [[nodiscard]] bool factor(const Lanes& theta, const Lanes& e);
  /// `z` is the present dual point, whose B'z the step is to cancel.
  [[nodiscard]] Step solve(const Lanes& q, const Lanes& z) const;

 private:
  void scaleTaps(Index group, const Lanes& e);
  void factorBlocks(Index group, const Lanes& theta);
  void formSchurComplement();
  [[nodiscard]] bool factorSchurComplement();
  /// M⁻¹ times the pixels.
  [[nodiscard]] Lanes solveBlocks(Lanes pixels) const;

  const LaneProgram& program_;
  Index triangle_;    // Entries in one block's L.
  Lanes factors_;     // Each L row by row, with its diagonal inverted.
  Lanes scaledTaps_;  // Ñ √E of one group.
  Matrix whitened_;   // Some columns of (L⁻¹B)', few enough to stay in the cache.
  Matrix schur_;      // S
  Matrix schurFactor_;
};

}  // namespace loupe
