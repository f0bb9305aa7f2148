#pragma once

#include <vector>

#include "core/subspace/instance_selection.h"
#include "core/subspace/subspace.h"

namespace loupe {

struct MultipleInstanceSubspace {
  LearntSubspace learnt;          ///< Of the last round.
  std::vector<Selection> rounds;  ///< What each round was trained on.
};

/// Algorithm 1 of Li, Liu and Metaxas, around any subspace method: train on every instance, select in that subspace,
/// train on the selection, until it settles or the rounds are used up. `components` are those of all the instances.
[[nodiscard]] MultipleInstanceSubspace learnFromBags(const PrincipalComponents& components, const Labels& labels,
                                                     int bagSize, const SubspaceOptions& subspaceOptions,
                                                     const SelectionOptions& selectionOptions,
                                                     const Progress& progress = {});

}  // namespace loupe
