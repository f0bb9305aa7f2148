#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/chart/chart.h"
#include "core/experiment/failures.h"

namespace loupe {

/// Charts in a grid.
struct Drawing {
  std::vector<Chart> panels;
  /// The probes behind a point, where there are any; only for a drawing of one panel.
  std::function<std::optional<ProbeQuery>(ChartPoint)> probesAt = {};
  int columns = 1;
  double proportion = 0.68;  ///< Its height over its width, on paper.
};

/// One figure of a run, not yet drawn.
struct Figure {
  std::string subject;  ///< What sets it apart from the others of its kind, such as its row; may be empty.
  std::string caption;
  std::function<Drawing(const Progress&)> draw;
  bool exported = true;  ///< False where a kind has too many; the window still shows them.
};

/// To add a kind of plot, write its function in a file of its own and list it in plots.cpp.
struct PlotKind {
  std::string_view name;  ///< In experiment files, and the start of the exported files' names.
  std::string_view label;
  /// The run has at least one finished split. None where the kind does not apply.
  std::vector<Figure> (*figures)(const Run& run);
  bool usual = true;  ///< Exported when the experiment names no plots.
};

[[nodiscard]] const std::vector<PlotKind>& plotKinds();
/// Throws InputError, listing the names.
[[nodiscard]] const PlotKind& findPlotKind(std::string_view name);

}  // namespace loupe
