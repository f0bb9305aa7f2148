#pragma once

#include "core/base/progress.h"
#include "core/image/normalization.h"
#include "core/recovery/program/program_basis.h"
#include "core/recovery/program/program_options.h"
#include "core/recovery/recovery.h"

namespace loupe {

/// Amends a probe so that the basis explains it with the least l1 error (Yan et al., Algorithm 1), reads the pose from
/// the blocks' motion (Eq. 12), and refits without the occluded pixels (section III-B).
/// The probe is normalised as the basis is, and `range` is that normalisation's black and white.
/// Throws InputError when the options could fit any image.
[[nodiscard]] Recovery recoverByProgram(const ProgramBasis& basis, const Image& probe, GreyRange range,
                                        const ProgramOptions& options, bool recordSteps = false,
                                        const Progress& progress = {});

}  // namespace loupe
