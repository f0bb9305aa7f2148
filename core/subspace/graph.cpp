#include "core/subspace/graph.h"

#include <cmath>
#include <numeric>

#include "core/base/linear_algebra.h"

namespace loupe {
namespace {

/// The scatter of those edges and cliques whose weight has this sign, with the sign left out.
Eigen::MatrixXd scatterOfSign(const Graph& graph, const Matrix& samples, double sign, const Progress& progress) {
  Index count = 0;
  for (const Graph::Edge& edge : graph.edges) count += sign * edge.weight > 0 ? 1 : 0;
  for (const Graph::Clique& clique : graph.cliques) count += sign * clique.weight > 0 ? std::ssize(clique.members) : 0;

  Matrix differences(samples.rows(), count);
  Index next = 0;
  for (const Graph::Edge& edge : graph.edges) {
    if (sign * edge.weight <= 0) continue;
    differences.col(next++) = std::sqrt(sign * edge.weight) * (samples.col(edge.from) - samples.col(edge.to));
  }
  for (const Graph::Clique& clique : graph.cliques) {
    if (sign * clique.weight <= 0 || clique.members.empty()) continue;
    const Index size = std::ssize(clique.members);
    const Vector masses = clique.masses.size() > 0 ? clique.masses : Vector::Ones(size);
    Vector centre = Vector::Zero(samples.rows());
    for (Index i = 0; i < size; ++i) centre += masses[i] * samples.col(clique.members[i]);
    centre /= masses.sum();
    for (Index i = 0; i < size; ++i) {
      differences.col(next++) = std::sqrt(sign * clique.weight * masses[i]) * (samples.col(clique.members[i]) - centre);
    }
  }
  return rowProducts(differences, progress.silent());
}

}  // namespace

Graph::Clique everySample(Index samples) {
  Graph::Clique clique{std::vector<int>(samples)};
  std::iota(clique.members.begin(), clique.members.end(), 0);
  return clique;
}

Eigen::MatrixXd scatter(const Graph& graph, const Matrix& samples, const Progress& progress) {
  return scatterOfSign(graph, samples, 1, progress) - scatterOfSign(graph, samples, -1, progress);
}

}  // namespace loupe
