#pragma once

// Internal to ChartCanvas: what is drawn inside the axes.

#include "core/chart/chart.h"
#include "widgets/plots/chart_colors.h"

class QCPAbstractPlottable;
class QCustomPlot;

namespace loupe {

/// Returns what stands for the series in the legend.
QCPAbstractPlottable* drawSeries(QCustomPlot& plot, const Chart& chart, int index, const ChartColors& colors);

/// The tips of the labelled series, each beside its point where there is room.
void drawLabels(QCustomPlot& plot, const Chart& chart, const ChartColors& colors);

/// `low` and `high` are the values at the ends of the colour map.
void drawCells(QCustomPlot& plot, const HeatMap& map, double low, double high);

void drawMontage(QCustomPlot& plot, const std::vector<std::vector<Picture>>& montage);

void drawGuide(QCustomPlot& plot, const Guide& guide, const ChartColors& colors);

}  // namespace loupe
