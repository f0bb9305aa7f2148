#include "core/subspace/neighbors.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/base/linear_algebra.h"
#include "core/base/parallel.h"

namespace loupe {

void forEachDistanceColumn(const Matrix& samples, const Progress& progress,
                           const std::function<void(int, const Eigen::Ref<const Vector>&)>& visit) {
  constexpr Index kBatch = 128;
  const Vector squaredNorms = samples.colwise().squaredNorm();
  parallelFor((samples.cols() + kBatch - 1) / kBatch, progress.silent(), "", [&](Index batch) {
    const Index first = batch * kBatch;
    const Matrix products =
        multiplyTransposed(samples, samples.middleCols(first, std::min(kBatch, samples.cols() - first)));
    for (Index i = 0; i < products.cols(); ++i) {
      const Vector distances = ((squaredNorms - 2 * products.col(i)).array() + squaredNorms[first + i]).max(0);
      visit(static_cast<int>(first + i), distances);
    }
  });
}

std::vector<Graph::Edge> nearestEdges(int from, const Eigen::Ref<const Vector>& squaredDistances, int count,
                                      const std::function<bool(int)>& eligible) {
  std::vector<Graph::Edge> edges;
  if (count <= 0) return edges;
  double bound = std::numeric_limits<double>::infinity();
  for (int to = 0; to < squaredDistances.size(); ++to) {
    if (squaredDistances[to] >= bound || to == from || !eligible(to)) continue;
    edges.push_back({from, to, squaredDistances[to]});
    if (std::ssize(edges) < 2 * count) continue;
    keepLightest(edges, count);
    bound = std::ranges::max(edges, {}, &Graph::Edge::weight).weight;
  }
  keepLightest(edges, count);
  return edges;
}

void keepLightest(std::vector<Graph::Edge>& edges, int count) {
  if (std::ssize(edges) <= count) return;
  std::ranges::nth_element(edges, edges.begin() + count, {},
                           [](const Graph::Edge& edge) { return std::tie(edge.weight, edge.from, edge.to); });
  edges.resize(count);
}

std::vector<Graph::Edge> mergeEdges(const std::vector<std::vector<Graph::Edge>>& lists) {
  std::vector<Graph::Edge> edges;
  for (const auto& list : lists) {
    for (const auto& [from, to, weight] : list) edges.push_back({std::min(from, to), std::max(from, to), weight});
  }
  const auto ends = [](const Graph::Edge& edge) { return std::pair(edge.from, edge.to); };
  std::ranges::stable_sort(edges, {}, ends);
  edges.erase(std::ranges::unique(edges, {}, ends).begin(), edges.end());
  return edges;
}

}  // namespace loupe
