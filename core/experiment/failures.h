#pragma once

#include <string>
#include <vector>

#include "core/experiment/summary.h"

namespace loupe {

/// The probes behind a cell of a table or a point of a plot.
struct ProbeQuery {
  int cell = 0;
  FailureTest fails = beyondRank(1);
  std::string failure = "wrong";  ///< Completes "12 of 240 probes are ...".
  int dimension = 0;              ///< That the point stands for; 0 for each trial's own.
};

/// For a cell that measures a pose error, every probe; otherwise the wrong ones.
[[nodiscard]] ProbeQuery queryOfCell(const Plan& plan, int cell);

struct Failure {
  int split = 0;
  const Outcome* outcome = nullptr;  ///< In the run.
};

/// The worst first: by pose error where the cell measures one, and otherwise by the rank of the true subject.
[[nodiscard]] std::vector<Failure> findFailures(const Run& run, const ProbeQuery& query);

/// The settings behind a query on one split, with the dimension that was matched in.
[[nodiscard]] Settings settingsOf(const Run& run, const ProbeQuery& query, int split);

/// All that is needed to see one probe again exactly as the experiment did.
struct Replay {
  CellSetup setup;  ///< With settingsOf the query.
  int face = 0;
  Perturbation perturbation;
};
[[nodiscard]] Replay replayOf(const Run& run, const ProbeQuery& query, const Failure& failure);

}  // namespace loupe
