#pragma once

#include <vector>

#include "core/base/matrix.h"
#include "core/base/parameter.h"
#include "core/base/progress.h"

namespace loupe {

struct SelectionOptions {
  double keep = 0.6;  ///< The share of a subject's instances that is kept.
  int rounds = 3;     ///< The most subspaces that are trained; the first is trained on every instance.

  bool operator==(const SelectionOptions&) const = default;
};
[[nodiscard]] Parameters parametersOf(SelectionOptions& options);

/// Instances, ascending.
using Selection = std::vector<int>;

/// Step 5 of Li et al.'s Algorithm 1. For each subject, keeps the instance whose nearest neighbours are closest in sum,
/// and those neighbours; a bag left out adds its instance nearest to them. Instance i is in bag i / bagSize.
[[nodiscard]] Selection selectInstances(const Matrix& embeddings, const Labels& labels, int bagSize, double keep,
                                        const Progress& progress = {});

}  // namespace loupe
