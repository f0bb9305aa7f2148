#pragma once

// Internal to ChartCanvas: what is drawn inside the axes.

#include "core/chart/chart.h"
#include "widgets/plots/chart_colors.h"

class QCPAbstractPlottable;
class QCustomPlot;

namespace loupe {

/// Where the bars of a series stand about their x, in the axis' units.
struct BarSlot {
  double offset = 0;
  double width = 0;  ///< 0 for a series without bars.
};
[[nodiscard]] BarSlot barSlot(const Chart& chart, int index);

/// Returns what stands for the series in the legend.
QCPAbstractPlottable* drawSeries(QCustomPlot& plot, const Chart& chart, int index, const ChartColors& colors);

/// `low` and `high` are the values at the ends of the colour map.
void drawCells(QCustomPlot& plot, const HeatMap& map, double low, double high);

void drawGuide(QCustomPlot& plot, const Guide& guide, const ChartColors& colors);

}  // namespace loupe
