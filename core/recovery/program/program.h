#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/recovery/program/program_basis.h"
#include "core/recovery/program/program_options.h"
#include "core/recovery/recovery.h"

namespace loupe {

/// Algorithm 1 of Yan et al. for one probe:
///
///     minimise ‖ε‖₁  subject to  mean + B y + ε = T(x),  each block's weights summing to 1,  and P ≥ 0,
///
/// where T(x) mixes each pixel's ks x ks neighbours (the taps) with the weights of its block (Eq. 8).
struct Program {
  /// Blocks are counted from the top left and ragged at the far edges.
  /// Throws InputError when the unknowns could fit any image.
  Program(const ProgramBasis& faces, const Image& probe, const ProgramOptions& options);

  /// T(x) for weights of taps x blocks.
  [[nodiscard]] Image amend(const Matrix& weights) const;
  /// Eq. (12) for weights of taps x blocks.
  [[nodiscard]] std::vector<BlockMotion> motions(const Matrix& weights) const;

  const ProgramBasis& basis;
  int neighborhood;
  bool relaxed;                          ///< Without P ≥ 0.
  std::vector<std::vector<int>> blocks;  ///< The pixels of each, row by row; the first is the largest.
  Matrix neighbors;                      ///< Nₓ: taps x pixels, the taps row by row.
};

struct ProgramSolution {
  Vector coefficients;  ///< y, in the basis B
  Matrix weights;       ///< P transposed: taps x blocks
  RecoveryStatus status = RecoveryStatus::Converged;
  int iterations = 0;
};

/// Our interior-point method, to a relative duality gap of 1e-5.
[[nodiscard]] ProgramSolution solveStructured(const Program& program, const Progress& progress = {});

/// GLPK's simplex method: the exact reference.
[[nodiscard]] ProgramSolution solveWithGlpk(const Program& program, const Progress& progress = {});

[[nodiscard]] inline ProgramSolution solve(const Program& program, ProgramSolver solver,
                                           const Progress& progress = {}) {
  return solver == ProgramSolver::Glpk ? solveWithGlpk(program, progress) : solveStructured(program, progress);
}

}  // namespace loupe
