#pragma once

#include <string>
#include <vector>

#include "core/experiment/summary.h"

namespace loupe {

/// Results as text, for the window and for each format of export. The columns are the methods.
struct Table {
  struct Entry {
    std::string text = {};    ///< A number, or empty.
    std::string margin = {};  ///< The half-width of its interval, or empty.
    bool strong = false;      ///< The best of its row, or a difference whose interval excludes zero.
    bool doubtful = false;    ///< Marked with †, which a footnote explains.
    int cell = 0;             ///< Of the plan.

    /// Such as "85.0 ± 1.2".
    [[nodiscard]] std::string plain() const;
  };
  struct Line {
    std::string label;
    bool secondary = false;  ///< Goes with the line above, as the published values do.
    std::vector<Entry> entries = {};
  };

  std::string caption;
  std::vector<std::string> columns;
  std::vector<Line> lines = {};
  std::vector<std::string> footnotes = {};
};

/// For each row: our figure, the one in the best dimension on the test set, and the published one.
[[nodiscard]] Table resultsTable(const Run& run, const std::vector<CellSummary>& summaries);

/// Paired differences from the baselines. It has no columns when there is only one method.
[[nodiscard]] Table differencesTable(const Run& run, const std::vector<CellSummary>& summaries);

/// Such as "Accuracy (%)".
[[nodiscard]] std::string labelOf(Measure measure);

}  // namespace loupe
