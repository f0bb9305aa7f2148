#include "core/subspace/methods.h"

namespace loupe {

/// Principal component analysis: spreads all samples as far as orthonormal directions can.
EmbeddingGraphs pcaGraphs(const Matrix& samples, const Labels& /*labels*/, const SubspaceOptions& /*options*/,
                          const Progress& /*progress*/) {
  return {.intrinsic = {}, .penalty = {.edges = {}, .cliques = {everySample(samples.cols())}}};
}

}  // namespace loupe
