#pragma once

#include <vector>

#include "core/base/matrix.h"
#include "core/base/progress.h"

namespace loupe {

/// Weights S(i, j) between training samples (Yan et al., Eq. 2).
struct Graph {
  struct Edge {
    int from = 0;
    int to = 0;
    double weight = 1;
  };
  /// Stands for edges too many to list: every pair of members, with S(i, j) = weight mass(i) mass(j) / total mass.
  struct Clique {
    std::vector<int> members;
    double weight = 1;
    Vector masses = {};  ///< Empty for all 1.
  };

  std::vector<Edge> edges;
  std::vector<Clique> cliques = {};
};

/// All of the first `samples` samples.
[[nodiscard]] Graph::Clique everySample(Index samples);

/// The sum over pairs of S(i, j) (xi - xj)(xi - xj)', for samples xi in columns. A clique of weight 1 gives the scatter
/// about its mean.
[[nodiscard]] Eigen::MatrixXd scatter(const Graph& graph, const Matrix& samples, const Progress& progress = {});

}  // namespace loupe
