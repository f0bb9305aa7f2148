#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/image/pose.h"

namespace loupe {

/// Why a recovery stopped, and how far its result can be trusted.
enum class RecoveryStatus {
  NotRecovered,      ///< No recovery was asked for.
  Converged,         ///< It met its tolerance.
  IterationLimit,    ///< It was still moving at the last iteration.
  OutOfRange,        ///< The pose is at or beyond the limit of what it can reach.
  NotAFace,          ///< The probe is flat, or nothing in the model explains it.
  NumericalFailure,  ///< The solver broke down; the result is its last sound iterate.
};

/// The word in JSON and CSV, such as "converged" or "out-of-range".
[[nodiscard]] std::string_view nameOf(RecoveryStatus status);
/// A sentence for the user.
[[nodiscard]] std::string_view describe(RecoveryStatus status);

/// The state after one iteration, for stepping through a recovery.
struct RecoveryStep {
  std::string stage;
  Pose pose;
  Image amended;
  Image reconstruction;
  Mask mask;
};

/// One block of the paper's program, and where it took its pixels from (Eq. 12). Points are from the image's centre.
struct BlockMotion {
  Point centre;
  Point source;
  Size size;
  Image weights;  ///< Its row of P, as a ks x ks picture of the neighbourhood.
};

/// What only the paper's program yields.
struct ProgramDetails {
  double objective = 0;             ///< The least ‖ε‖₁ of the first solve.
  std::vector<BlockMotion> blocks;  ///< Of the last solve.
};

/// What a recovery makes of a probe. Every image has the model's size and is in the aligned frame.
struct Recovery {
  Pose pose;             ///< The estimated misalignment of the probe.
  Image amended;         ///< The probe with its misalignment undone.
  Image reconstruction;  ///< x̂: the model's explanation of `amended`.
  Image error;           ///< ε = amended - x̂.
  Mask mask;             ///< The pixels judged occluded.
  Image restored;        ///< The best estimate of the aligned, unoccluded face: this is what is embedded.
  RecoveryStatus status = RecoveryStatus::NotRecovered;
  int iterations = 0;
  std::vector<RecoveryStep> steps;        ///< Only when asked for.
  std::optional<ProgramDetails> program;  ///< From the paper's program.
  Vector subjectDistances;                ///< From robust recovery: by label, infinite for a label without images.
};

/// The probe as it is: what "no recovery" returns.
[[nodiscard]] Recovery unrecovered(const Image& probe);

}  // namespace loupe
