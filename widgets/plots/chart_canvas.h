#pragma once

#include <QFont>
#include <QPicture>
#include <memory>
#include <optional>

#include "core/chart/chart.h"
#include "widgets/plots/chart_colors.h"

class QCustomPlot;
class QWidget;

namespace loupe {

/// Draws a Chart with QCustomPlot, whose header is slow to compile and so stays behind this one.
class ChartCanvas {
 public:
  ChartCanvas();
  ~ChartCanvas();
  ChartCanvas(const ChartCanvas&) = delete;
  ChartCanvas& operator=(const ChartCanvas&) = delete;

  [[nodiscard]] QWidget& widget();

  /// Lays the chart out for this size. The chart must outlive the drawing.
  void draw(const Chart& chart, const ChartColors& colors, const QFont& font, QSize size);

  /// What was last drawn, as vectors. Unlike the canvas, any thread may paint it.
  [[nodiscard]] QPicture picture();

  /// The bar or cell at a position, or the point near it.
  [[nodiscard]] std::optional<ChartPoint> pointAt(const Chart& chart, QPointF position) const;
  [[nodiscard]] QPointF positionOf(const Chart& chart, ChartPoint point) const;

 private:
  std::unique_ptr<QCustomPlot> plot_;
};

}  // namespace loupe
