#pragma once

// Internal to ChartCanvas: the axes' ranges, ticks and labels.

#include "core/chart/chart.h"
#include "widgets/plots/chart_colors.h"

class QCPAxis;
class QCPRange;
class QCustomPlot;

namespace loupe {

/// Sets both axes to show all of the chart, within the limits that it gives.
void fitRanges(QCustomPlot& plot, const Chart& chart);

/// The values at the ends of the colour map.
[[nodiscard]] QCPRange rangeOf(const HeatMap& map);

void styleAxis(QCPAxis& drawn, const Axis& axis, const ChartColors& colors, const QFont& font);

/// Gives a styled axis with its range the ticks, and the label, that fit into `length` pixels.
void tickAxis(QCPAxis& drawn, const Axis& axis, int length);

}  // namespace loupe
