#include "core/subspace/graph.h"

#include <cmath>
#include <numeric>

#include "core/base/linear_algebra.h"

namespace loupe {
namespace {

/// The sum of weights[i] term(i) term(i)'.
template <typename Term>
Eigen::MatrixXd weightedSquares(Index order, const Eigen::VectorXd& weights, Term term, const Progress& progress) {
  Eigen::MatrixXd sum = Eigen::MatrixXd::Zero(order, order);
  for (const double sign : {1.0, -1.0}) {
    Matrix terms(order, (sign * weights.array() > 0).count());
    for (Index i = 0, next = 0; i < weights.size(); ++i) {
      if (sign * weights[i] > 0) terms.col(next++) = static_cast<float>(std::sqrt(sign * weights[i])) * term(i);
    }
    if (terms.cols() > 0) sum += sign * rowProducts(terms, progress.silent());
  }
  return sum;
}

Eigen::MatrixXd edgeScatter(const std::vector<Graph::Edge>& edges, const Matrix& samples, const Progress& progress) {
  const auto weights = Eigen::VectorXd::NullaryExpr(std::ssize(edges), [&](Index i) { return edges[i].weight; });
  const auto difference = [&](Index i) { return samples.col(edges[i].from) - samples.col(edges[i].to); };
  return weightedSquares(samples.rows(), weights, difference, progress);
}

// A clique's scatter is Σ mass x x' less its total mass times c c', for its centre c. The first terms are summed over
// all cliques for each sample, and in LDA's penalty graph they cancel, which saves a pass over the samples.
Eigen::MatrixXd cliqueScatter(const std::vector<Graph::Clique>& cliques, const Matrix& samples,
                              const Progress& progress) {
  Eigen::VectorXd degrees = Eigen::VectorXd::Zero(samples.cols());
  Eigen::MatrixXd moments = Eigen::MatrixXd::Zero(samples.rows(), std::ssize(cliques));
  Eigen::VectorXd factors = Eigen::VectorXd::Zero(moments.cols());
  for (Index k = 0; k < moments.cols(); ++k) {
    const auto& [members, weight, masses] = cliques[k];
    double total = 0;
    for (Index i = 0; i < std::ssize(members); ++i) {
      const double mass = masses.size() > 0 ? masses[i] : 1;
      degrees[members[i]] += weight * mass;
      moments.col(k) += mass * samples.col(members[i]).cast<double>();
      total += mass;
    }
    if (total > 0) factors[k] = weight / total;
  }
  const Eigen::MatrixXd weighted = moments * factors.asDiagonal();
  const auto sample = [&](Index i) { return samples.col(i); };
  return weightedSquares(samples.rows(), degrees, sample, progress) - weighted * moments.transpose();
}

}  // namespace

Graph::Clique everySample(Index samples) {
  Graph::Clique clique{std::vector<int>(samples)};
  std::iota(clique.members.begin(), clique.members.end(), 0);
  return clique;
}

Eigen::MatrixXd scatter(const Graph& graph, const Matrix& samples, const Progress& progress) {
  return edgeScatter(graph.edges, samples, progress) + cliqueScatter(graph.cliques, samples, progress);
}

}  // namespace loupe
