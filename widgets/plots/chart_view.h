#pragma once

#include <QPicture>
#include <QWidget>
#include <memory>

#include "core/chart/chart.h"

namespace loupe {

class ChartCanvas;

/// Shows a Chart in the palette's colours, with a read-out under the pointer and a menu to copy and export it.
class ChartView : public QWidget {
  Q_OBJECT

 public:
  explicit ChartView(QWidget* parent = nullptr);
  ~ChartView() override;

  /// Cheap: the chart is drawn once, when the view is next painted.
  void setChart(Chart chart);
  [[nodiscard]] const Chart& chart() const { return chart_; }

  /// Where a point is drawn.
  [[nodiscard]] QPoint positionOf(ChartPoint point);

  /// The chart as it is on screen, as vectors.
  [[nodiscard]] QPicture picture();

  [[nodiscard]] QSize sizeHint() const override { return {360, 220}; }
  [[nodiscard]] QSize minimumSizeHint() const override { return {160, 110}; }

 signals:
  /// For a heat map, `series` is the row and `index` the column.
  void pointClicked(loupe::ChartPoint point);

 protected:
  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  void invalidate();
  void drawIfStale();
  [[nodiscard]] std::optional<ChartPoint> pointAt(QPointF position);
  void exportToFile();

  Chart chart_;
  Chart drawn_;  // The canvas refers to it.
  std::unique_ptr<ChartCanvas> canvas_;
  bool stale_ = false;
};

}  // namespace loupe
