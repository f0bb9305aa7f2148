#pragma once

#include <vector>

#include "core/recognition/matching.h"
#include "core/recovery/recovery.h"

namespace loupe {

struct Recognition {
  /// Images from the paper's program are normalised as the model is; the others have the probe's grey levels.
  Recovery recovery;
  Matrix embedding;            ///< d x 1; with probe bags a column an instance, the restored face first.
  std::vector<Match> ranking;  ///< Each gallery subject once, nearest first; never empty.
  bool accepted = true;        ///< False for "unknown": no face, or past the model's rejection threshold.
  double milliseconds = 0;
};

/// Recovers the probe, embeds it and ranks the gallery's subjects. The model must be prepared for the options.
/// Throws InputError for a probe of another size, or unusable options.
[[nodiscard]] Recognition recognize(const Model& model, const Image& probe, const RecognitionOptions& options,
                                    const Progress& progress = {});

/// The first half of recognize, which does not depend on the choice of W.
[[nodiscard]] Recovery recover(const Model& model, const Image& probe, const RecognitionOptions& options,
                               bool recordSteps = false, const Progress& progress = {});

/// The second half of recognize. Without recovery, probe bags are cut from `surround` if it is given (see Face).
[[nodiscard]] Recognition match(const Model& model, Recovery recovery, const RecognitionOptions& options,
                                const Image& surround = {});

/// The grey levels to show as black and white in the images of this recovery.
[[nodiscard]] GreyRange greyRangeOf(const Model& model, const Recovery& recovery);

}  // namespace loupe
