#pragma once

#include <functional>
#include <vector>

#include "core/subspace/graph.h"

namespace loupe {

/// Calls visit(i, squared distances from sample i to every sample) for each column, from several threads.
void forEachDistanceColumn(const Matrix& samples, const Progress& progress,
                           const std::function<void(int, const Eigen::Ref<const Vector>&)>& visit);

/// Edges from `from` to the `count` nearest other samples that `eligible` accepts, in no particular order.
/// Each weighs its squared length.
[[nodiscard]] std::vector<Graph::Edge> nearestEdges(int from, const Eigen::Ref<const Vector>& squaredDistances,
                                                    int count, const std::function<bool(int)>& eligible);

/// Drops all but the `count` lightest edges.
void keepLightest(std::vector<Graph::Edge>& edges, int count);

/// The edges of all the lists, each pair of samples once.
[[nodiscard]] std::vector<Graph::Edge> mergeEdges(const std::vector<std::vector<Graph::Edge>>& lists);

}  // namespace loupe
