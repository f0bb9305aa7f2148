#pragma once

#include <string>
#include <vector>

#include "core/experiment/summary.h"

namespace loupe {

/// A row for each cell (docs/experiments.md lists the columns).
[[nodiscard]] std::string resultsCsv(const Run& run, const std::vector<CellSummary>& summaries);

/// A row for each probe of each cell on each split.
[[nodiscard]] std::string probesCsv(const Run& run, const Progress& progress = {});

}  // namespace loupe
