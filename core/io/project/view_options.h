#pragma once

#include "core/subspace/subspace_options.h"

namespace loupe {

/// What the pages show of the results. None of it changes a result.
struct ViewOptions {
  enum class Graphs { None, Intrinsic, Penalty, Both };

  bool frames = true;
  bool blockMotion = true;

  int firstColumn = 1;
  int across = 1;  ///< A column of [W, W♯], from 1.
  int up = 2;
  Graphs graphs = Graphs::Both;
  bool thumbnails = true;

  int bagSubject = 1;  ///< Among the subjects that have bags, from 1.
  int bagRound = kAll;

  bool operator==(const ViewOptions&) const = default;
};
[[nodiscard]] Parameters parametersOf(ViewOptions& options);

}  // namespace loupe
