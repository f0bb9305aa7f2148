#include <algorithm>

#include <fmt/core.h>

#include "core/data/dataset.h"
#include "core/subspace/methods.h"
#include "core/subspace/neighbors.h"

namespace loupe {

/// Marginal Fisher analysis (Yan et al., 2007): keeps each sample near its nearest of the same subject, and pushes
/// apart each subject's closest pairs with the others.
EmbeddingGraphs mfaGraphs(const Matrix& samples, const Labels& labels, const SubspaceOptions& options,
                          const Progress& progress) {
  using Edges = std::vector<Graph::Edge>;
  std::vector<Edges> same(labels.size());
  std::vector<Edges> other(labels.size());
  forEachDistanceColumn(samples, progress, [&](int i, const Eigen::Ref<const Vector>& distances) {
    same[i] = nearestEdges(i, distances, options.neighbors, [&](int j) { return labels[j] == labels[i]; });
    other[i] = nearestEdges(i, distances, options.marginalPairs, [&](int j) { return labels[j] != labels[i]; });
  });

  std::vector<Edges> margins;
  for (const FaceIndices& subject : groupBySubject(labels)) {
    Edges& margin = margins.emplace_back();
    for (const int i : subject) margin.insert(margin.end(), other[i].begin(), other[i].end());
    keepLightest(margin, options.marginalPairs);
  }

  EmbeddingGraphs graphs{.intrinsic = {mergeEdges(same)}, .penalty = {mergeEdges(margins)}};
  for (Graph* graph : {&graphs.intrinsic, &graphs.penalty}) {
    for (Graph::Edge& edge : graph->edges) edge.weight = 1;
  }
  const auto fewest = std::ssize(std::ranges::min(same, {}, &Edges::size));
  if (fewest < options.neighbors) {
    graphs.notes.push_back(fmt::format("MFA uses as few as {} of {} same-subject neighbours: there are no more.",
                                       fewest, options.neighbors));
  }
  return graphs;
}

}  // namespace loupe
