#pragma once

#include "core/base/parameter.h"

namespace loupe {

enum class ProgramSolver { Structured, Glpk };

/// How the pixels that count as occluded are picked from ε (Yan et al., section III-B).
enum class OcclusionRule { None, Threshold, Largest };

/// The paper's program (MAR, Algorithm 1).
struct ProgramOptions {
  int block = 8;         ///< k
  int neighborhood = 3;  ///< ks, odd
  int passes = 1;
  bool relaxed = false;    ///< Drops P >= 0, as the paper does in practice.
  bool repeatEdge = true;  ///< The paper takes the pixels beyond the image to be zero.
  ProgramSolver solver = ProgramSolver::Structured;
  OcclusionRule occlusion = OcclusionRule::Threshold;
  double occlusionThreshold = 0.2;  ///< Of the range from black to white.
  double occlusionShare = 0.1;      ///< Of the pixels.

  bool operator==(const ProgramOptions&) const = default;
};
[[nodiscard]] Parameters parametersOf(ProgramOptions& options);

}  // namespace loupe
