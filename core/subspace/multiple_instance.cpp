#include "core/subspace/multiple_instance.h"

#include "core/base/linear_algebra.h"

namespace loupe {
namespace {

LearntSubspace learnFromSelection(const PrincipalComponents& all, const Labels& labels, const Selection& selection,
                                  const SubspaceOptions& options, const Progress& progress) {
  if (selection.size() == labels.size()) return learnSubspace(all, labels, options, progress);
  Labels selected;
  for (const int i : selection) selected.push_back(labels[i]);
  return learnSubspace({all.mean, all.axes, all.variances, all.coordinates(Eigen::all, selection)}, selected, options,
                       progress);
}

// W lies in the span of the components, so their coordinates serve in place of the pixels.
Matrix embedInstances(const PrincipalComponents& components, const Subspace& subspace, const Progress& progress) {
  if (subspace.usesRawPixels()) return components.coordinates;
  return multiply(multiplyTransposed(subspace.directions, components.axes), components.coordinates, progress);
}

}  // namespace

MultipleInstanceSubspace learnFromBags(const PrincipalComponents& components, const Labels& labels, int bagSize,
                                       const SubspaceOptions& subspaceOptions, const SelectionOptions& selectionOptions,
                                       const Progress& progress) {
  MultipleInstanceSubspace result;
  Selection selection = everySample(std::ssize(labels)).members;
  for (int round = 1;; ++round) {
    progress.report((round - 1.0) / selectionOptions.rounds, "Training on bags");
    result.learnt = learnFromSelection(components, labels, selection, subspaceOptions, progress);
    result.rounds.push_back(selection);
    if (round >= selectionOptions.rounds) break;
    selection = selectInstances(embedInstances(components, result.learnt.subspace, progress), labels, bagSize,
                                selectionOptions.keep, progress.silent());
    if (selection == result.rounds.back()) break;
  }
  return result;
}

}  // namespace loupe
