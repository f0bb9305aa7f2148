#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/subspace/graph.h"
#include "core/subspace/subspace_options.h"

namespace loupe {

/// A subspace method is a pair of graphs: W keeps the intrinsic graph's pairs close and the penalty graph's apart.
struct EmbeddingGraphs {
  Graph intrinsic;  ///< Without edges or cliques, W is constrained to be orthonormal instead.
  Graph penalty;
  Index dimensions = kAll;              ///< The most directions that the method can give.
  std::vector<std::string> notes = {};  ///< For the user: settings that the data could not honour.
};

struct SubspaceMethod {
  using MakeGraphs = EmbeddingGraphs(const Matrix& samples, const Labels& labels, const SubspaceOptions& options,
                                     const Progress& progress);
  std::string_view name;
  std::string_view label;
  MakeGraphs* graphs;  ///< Null for raw pixels, the papers' "w/o DR".
};

[[nodiscard]] const std::vector<SubspaceMethod>& subspaceMethods();
/// Throws InputError, listing the names.
[[nodiscard]] const SubspaceMethod& findSubspaceMethod(std::string_view name);

}  // namespace loupe
