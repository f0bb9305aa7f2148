#include "core/experiment/plots/plots.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace loupe {

using MakeFigures = std::vector<Figure>(const Run& run);
MakeFigures barFigures, sweepFigures, dimensionFigures, errorFigures, dimensionByConditionFigures, costFigures,
    cmcFigures, rocFigures, confusionFigures, distanceFigures, variableFigures, montageFigures;

const std::vector<PlotKind>& plotKinds() {
  static const std::vector<PlotKind> kinds = {
      {"bars", "The table as bars", barFigures},
      {"sweep", "Against the swept settings", sweepFigures},
      {"dimension", "Accuracy against dimension", dimensionFigures},
      {"dimension-by-row", "Against dimension, row by row", dimensionByConditionFigures, false},
      {"error", "Error rate against dimension", errorFigures, false},
      {"cost", "Accuracy against time", costFigures},
      {"cmc", "CMC", cmcFigures},
      {"roc", "ROC", rocFigures},
      {"confusion", "Confusion", confusionFigures},
      {"distances", "Distances of one probe", distanceFigures},
      {"variables", "The variables", variableFigures},
      {"montage", "Recovered probes", montageFigures},
  };
  return kinds;
}

const PlotKind& findPlotKind(std::string_view name) {
  std::vector<std::string> names;
  for (const PlotKind& kind : plotKinds()) {
    if (kind.name == name) return kind;
    names.emplace_back(kind.name);
  }
  throw InputError(fmt::format(R"(there is no plot "{}"; use {})", name, listAlternatives(names)));
}

}  // namespace loupe
