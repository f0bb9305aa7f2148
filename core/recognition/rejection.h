#pragma once

#include <vector>

#include "core/base/random.h"
#include "core/recognition/model.h"

namespace loupe {

/// The distance to the nearest subject for faces that a model has not seen, each list ascending.
struct HeldOutDistances {
  std::vector<double> genuine;   ///< Faces of people in the gallery.
  std::vector<double> impostor;  ///< Faces of people who were left out of training and of the gallery.
  RecognitionOptions options;    ///< What they were measured with.
};

/// Trains up to ten models, each without a tenth of the subjects and a few other faces, and recognises what it left
/// out. Each is nearly the full model, so the distances carry over to that. Throws InputError below three subjects.
[[nodiscard]] HeldOutDistances measureHeldOutDistances(const Dataset& dataset, const Settings& settings, Seed seed = 0,
                                                       const Progress& progress = {});

/// The largest threshold that a new impostor's face passes with a chance of at most `falseAcceptRate`.
/// Throws InputError when there are too few impostors to tell so small a rate.
[[nodiscard]] Rejection calibrateRejection(const HeldOutDistances& distances, double falseAcceptRate);

/// The share of the genuine faces that the threshold turns away.
[[nodiscard]] double falseRejectRate(const HeldOutDistances& distances, double threshold);

}  // namespace loupe
