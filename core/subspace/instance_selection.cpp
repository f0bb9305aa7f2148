#include "core/subspace/instance_selection.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/parallel.h"
#include "core/data/dataset.h"
#include "core/subspace/neighbors.h"

namespace loupe {
namespace {

std::vector<Graph::Edge> starAround(int centre, const Eigen::Ref<const Vector>& squaredDistances, int members) {
  return nearestEdges(centre, squaredDistances, members - 1, [](int) { return true; });
}

/// The members of the most compact nearest-neighbour graph among the columns.
Selection densestCluster(const Matrix& instances, int members) {
  Eigen::VectorXd lengths = Eigen::VectorXd::Zero(instances.cols());
  forEachDistanceColumn(instances, {}, [&](int i, const Eigen::Ref<const Vector>& distances) {
    for (const Graph::Edge& edge : starAround(i, distances, members)) lengths[i] += std::sqrt(edge.weight);
  });
  int centre = 0;
  lengths.minCoeff(&centre);
  const Vector distances = (instances.colwise() - instances.col(centre)).colwise().squaredNorm();
  Selection cluster = {centre};
  for (const Graph::Edge& edge : starAround(centre, distances, members)) cluster.push_back(edge.to);
  return cluster;
}

/// The instance of the bag that is nearest to any column of `cluster`.
int nearestOfBag(const Matrix& instances, int bag, int bagSize, const Matrix& cluster) {
  Vector distances(bagSize);
  for (int i = 0; i < bagSize; ++i) {
    distances[i] = (cluster.colwise() - instances.col(bag * bagSize + i)).colwise().squaredNorm().minCoeff();
  }
  int nearest = 0;
  distances.minCoeff(&nearest);
  return bag * bagSize + nearest;
}

Selection selectOfSubject(const Matrix& instances, int bagSize, double keep) {
  const int members = std::max(1, static_cast<int>(std::lround(keep * static_cast<double>(instances.cols()))));
  Selection kept = densestCluster(instances, members);
  const Matrix cluster = instances(Eigen::all, kept);
  for (int bag = 0; bag < instances.cols() / bagSize; ++bag) {
    if (std::ranges::any_of(kept, [&](int i) { return i / bagSize == bag; })) continue;
    kept.push_back(nearestOfBag(instances, bag, bagSize, cluster));
  }
  return kept;
}

}  // namespace

Parameters parametersOf(SelectionOptions& options) {
  return {
      {{"keep", "Kept share", "The share of a subject's instances that selection keeps; every bag keeps at least one.",
        "", "K = keep × R × the subject's images"},
       options.keep,
       {0.05, 1, 0.05}},
      {{"rounds", "Rounds",
        "The most subspaces that are trained. The first uses every instance; it ends early when the selection "
        "settles."},
       options.rounds,
       {1, 20}},
  };
}

Selection selectInstances(const Matrix& embeddings, const Labels& labels, int bagSize, double keep,
                          const Progress& progress) {
  const std::vector<FaceIndices> subjects = groupBySubject(labels);
  const std::vector<Selection> kept = parallelMap(std::ssize(subjects), progress, "Selecting instances", [&](Index s) {
    return subjects[s].empty() ? Selection() : selectOfSubject(embeddings(Eigen::all, subjects[s]), bagSize, keep);
  });
  Selection selection;
  for (std::size_t s = 0; s < subjects.size(); ++s) {
    for (const int i : kept[s]) selection.push_back(subjects[s][i]);
  }
  std::ranges::sort(selection);
  return selection;
}

}  // namespace loupe
