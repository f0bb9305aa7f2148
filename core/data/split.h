#pragma once

#include "core/base/random.h"
#include "core/data/dataset.h"

namespace loupe {

/// Which faces train the model and which test it; both ascending.
struct Split {
  FaceIndices training;
  FaceIndices probes;

  bool operator==(const Split&) const = default;
};

/// NxTy: `training` random images of each subject train and the rest are probes. Identical images stay on one side.
/// A subject with too few images trains with all that it has.
[[nodiscard]] Split splitPerSubject(const Dataset& dataset, int training, Seed seed);

}  // namespace loupe
