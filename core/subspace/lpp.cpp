#include <cmath>

#include "core/subspace/methods.h"
#include "core/subspace/neighbors.h"

namespace loupe {

/// Locality preserving projections (He et al., 2005): keeps each sample near its nearest, whoever they show. The heat
/// kernel's width is the mean squared length of the edges.
EmbeddingGraphs lppGraphs(const Matrix& samples, const Labels& /*labels*/, const SubspaceOptions& options,
                          const Progress& progress) {
  std::vector<std::vector<Graph::Edge>> nearest(samples.cols());
  forEachDistanceColumn(samples, progress, [&](int i, const Eigen::Ref<const Vector>& distances) {
    nearest[i] = nearestEdges(i, distances, options.neighbors, [](int) { return true; });
  });

  EmbeddingGraphs graphs{.intrinsic = {mergeEdges(nearest)}, .penalty = {}};
  double width = 1e-12;
  for (const Graph::Edge& edge : graphs.intrinsic.edges) width += edge.weight / std::ssize(graphs.intrinsic.edges);

  Graph::Clique byDegree = everySample(samples.cols());
  byDegree.masses = Vector::Zero(samples.cols());
  for (Graph::Edge& edge : graphs.intrinsic.edges) {
    edge.weight = std::exp(-edge.weight / width);
    byDegree.masses[edge.from] += static_cast<float>(edge.weight);
    byDegree.masses[edge.to] += static_cast<float>(edge.weight);
  }
  graphs.penalty.cliques.push_back(std::move(byDegree));
  return graphs;
}

}  // namespace loupe
