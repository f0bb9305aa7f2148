#include "core/data/dataset.h"
#include "core/subspace/methods.h"

namespace loupe {

/// Linear discriminant analysis: the scatter between subjects (total less within) over that within them.
EmbeddingGraphs ldaGraphs(const Matrix& samples, const Labels& labels, const SubspaceOptions& /*options*/,
                          const Progress& /*progress*/) {
  EmbeddingGraphs graphs;
  graphs.penalty.cliques.push_back(everySample(samples.cols()));
  for (const FaceIndices& subject : groupBySubject(labels)) {
    graphs.intrinsic.cliques.push_back({subject, 1});
    graphs.penalty.cliques.push_back({subject, -1});
  }
  graphs.dimensions = countSubjects(labels) - 1;
  return graphs;
}

}  // namespace loupe
