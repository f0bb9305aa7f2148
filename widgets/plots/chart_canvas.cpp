#include "widgets/plots/chart_canvas.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <qcustomplot.h>

#include "widgets/plots/chart_axes.h"
#include "widgets/plots/chart_marks.h"

namespace loupe {
namespace {

void addColorBar(QCustomPlot& plot, const HeatMap& map, const ChartColors& colors) {
  const QCPRange range = rangeOf(map);
  drawCells(plot, map, range.lower, range.upper);

  QCPColorGradient gradient;
  for (int stop = 0; stop <= 32; ++stop)
    gradient.setColorStopAt(stop / 32.0, toQColor(mapColor(map.colors, stop / 32.0)));
  auto* bar = new QCPColorScale(&plot);
  plot.plotLayout()->addElement(0, 1, bar);
  bar->setGradient(gradient);
  bar->setDataRange(range);
  bar->setBarWidth(12);
  styleAxis(*bar->axis(), map.scale, colors, plot.font());
  tickAxis(*bar->axis(), map.scale, plot.viewport().height());
  bar->axis()->grid()->setVisible(false);
  bar->setMarginGroup(QCP::msTop | QCP::msBottom, plot.axisRect()->marginGroup(QCP::msTop));
}

void addMontage(QCustomPlot& plot, const std::vector<std::vector<Picture>>& montage) {
  drawMontage(plot, montage);
  for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
  }
}

/// The number of columns that gives the fewest rows within the width.
int legendColumns(const QList<QCPAbstractPlottable*>& entries, const QFontMetrics& metrics, int width) {
  constexpr int kIconAndGap = 35;
  for (qsizetype rows = 1; rows < entries.size(); ++rows) {
    std::vector<int> columns((entries.size() + rows - 1) / rows);
    for (qsizetype i = 0; i < entries.size(); ++i) {
      int& column = columns[i % columns.size()];
      column = std::max(column, metrics.horizontalAdvance(entries[i]->name()) + kIconAndGap);
    }
    if (std::accumulate(columns.begin(), columns.end(), 0) <= width) return static_cast<int>(columns.size());
  }
  return 1;
}

/// Below the axes, where it hides no data.
void addLegend(QCustomPlot& plot, const QList<QCPAbstractPlottable*>& entries, const ChartColors& colors) {
  auto* legend = new QCPLegend;
  plot.plotLayout()->addElement(plot.plotLayout()->rowCount(), 0, legend);
  legend->setLayer("legend");
  legend->setFont(plot.font());
  legend->setTextColor(colors.ink);
  legend->setBrush(Qt::NoBrush);
  legend->setBorderPen(Qt::NoPen);
  legend->setIconSize(18, 10);
  legend->setIconTextPadding(8);  // A line runs 5 pixels past its icon where nothing is clipped, as in SVG.
  legend->setRowSpacing(0);
  legend->setMargins({12, 0, 4, 4});
  legend->setFillOrder(QCPLegend::foColumnsFirst);
  legend->setWrap(legendColumns(entries, QFontMetrics(plot.font()), plot.viewport().width() - 16));
  for (QCPAbstractPlottable* entry : entries) {
    entry->addToLegend(legend);
    legend->itemWithPlottable(entry)->setMargins({0, 0, 0, 2});  // Or it cuts off descenders.
  }
  plot.plotLayout()->setRowStretchFactor(plot.plotLayout()->rowCount() - 1, 0.001);
}

void addTitle(QCustomPlot& plot, const std::string& text, const ChartColors& colors) {
  QFont font = plot.font();
  font.setBold(true);
  const QString fitted =
      QFontMetrics(font).elidedText(QString::fromStdString(text), Qt::ElideRight, plot.viewport().width() - 16);
  auto* title = new QCPTextElement(&plot, fitted, font);
  title->setTextColor(colors.ink);
  title->setMargins({4, 4, 4, 0});
  plot.plotLayout()->insertRow(0);
  plot.plotLayout()->addElement(0, 0, title);
}

/// Leaves only the axes.
void clearDrawing(QCustomPlot& plot) {
  QCPLayoutGrid& layout = *plot.plotLayout();
  for (int i = layout.elementCount() - 1; i >= 0; --i) {
    if (layout.elementAt(i) != nullptr && layout.elementAt(i) != plot.axisRect()) layout.removeAt(i);
  }
  layout.simplify();
  plot.clearItems();
  plot.clearPlottables();
}

/// Widens the range of the axis that has the longer unit.
void equalizeScales(QCustomPlot& plot) {
  for (const auto phase : {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout}) {
    plot.plotLayout()->update(phase);
  }
  const QRect frame = plot.axisRect()->rect();
  if (frame.isEmpty()) return;
  const bool xIsDenser = plot.xAxis->range().size() / frame.width() > plot.yAxis->range().size() / frame.height();
  xIsDenser ? plot.yAxis->setScaleRatio(plot.xAxis) : plot.xAxis->setScaleRatio(plot.yAxis);
}

}  // namespace

ChartCanvas::ChartCanvas() : plot_(std::make_unique<QCustomPlot>()) {
  plot_->setAutoAddPlottableToLegend(false);
  plot_->setLocale(QLocale::c());
  plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
  plot_->setFocusPolicy(Qt::NoFocus);
  plot_->plotLayout()->setRowSpacing(0);
  plot_->axisRect()->setMinimumMargins({8, 8, 14, 4});
  plot_->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, new QCPMarginGroup(plot_.get()));
}

ChartCanvas::~ChartCanvas() = default;

QWidget& ChartCanvas::widget() { return *plot_; }

void ChartCanvas::draw(const Chart& chart, const ChartColors& colors, const QFont& font, QSize size) {
  QCustomPlot& plot = *plot_;
  clearDrawing(plot);
  plot.resize(size);
  plot.setViewport(QRect({}, size));
  plot.setFont(font);
  plot.setBackground(colors.paper);
  styleAxis(*plot.xAxis, chart.x, colors, font);
  styleAxis(*plot.yAxis, chart.y, colors, font);
  fitRanges(plot, chart);

  if (chart.heatMap) addColorBar(plot, *chart.heatMap, colors);
  if (!chart.montage.empty()) addMontage(plot, chart.montage);
  QList<QCPAbstractPlottable*> entries;
  for (int index = 0; index < std::ssize(chart.series); ++index) {
    QCPAbstractPlottable* sample = drawSeries(plot, chart, index, colors);
    if (sample == nullptr || chart.series[index].name.empty()) continue;
    sample->setName(QString::fromStdString(chart.series[index].name));
    entries.append(sample);
  }
  drawLabels(plot, chart, colors);
  for (const Guide& guide : chart.guides) drawGuide(plot, guide, colors);
  if (!entries.empty()) addLegend(plot, entries, colors);
  if (!chart.title.empty()) addTitle(plot, chart.title, colors);

  const int line = QFontMetrics(font).height();
  tickAxis(*plot.xAxis, chart.x, size.width() - (chart.heatMap ? 10 : 5) * line);
  tickAxis(*plot.yAxis, chart.y, size.height() - 5 * line);
  if (chart.equalScales) equalizeScales(plot);
  if (plot.isVisible()) plot.replot(QCustomPlot::rpQueuedRefresh);
}

QPicture ChartCanvas::picture() {
  QPicture picture;
  QCPPainter painter(&picture);
  painter.setMode(QCPPainter::pmVectorized);
  painter.setMode(QCPPainter::pmNonCosmetic);
  plot_->toPainter(&painter, plot_->viewport().width(), plot_->viewport().height());
  painter.end();
  picture.setBoundingRect(plot_->viewport());
  return picture;
}

QPointF ChartCanvas::positionOf(const Chart& chart, ChartPoint point) const {
  if (chart.heatMap) return {plot_->xAxis->coordToPixel(point.index), plot_->yAxis->coordToPixel(point.series)};
  const Series& series = chart.series.at(point.series);
  return {plot_->xAxis->coordToPixel(series.x.at(point.index) + barSlot(chart, point.series).offset),
          plot_->yAxis->coordToPixel(series.y.at(point.index))};
}

std::optional<ChartPoint> ChartCanvas::pointAt(const Chart& chart, QPointF position) const {
  constexpr int kReach = 12;
  if (!plot_->axisRect()->rect().adjusted(-3, -3, 3, 3).contains(position.toPoint())) return std::nullopt;
  const double x = plot_->xAxis->pixelToCoord(position.x());
  if (chart.heatMap) {
    const ChartPoint cell{qRound(plot_->yAxis->pixelToCoord(position.y())), qRound(x)};
    const QRect cells(0, 0, static_cast<int>(chart.heatMap->values.cols()),
                      static_cast<int>(chart.heatMap->values.rows()));
    return cells.contains(cell.index, cell.series) ? std::optional(cell) : std::nullopt;
  }
  std::optional<ChartPoint> nearest;
  double least = kReach;
  for (int series = 0; series < std::ssize(chart.series); ++series) {
    const BarSlot slot = barSlot(chart, series);
    for (int index = 0; index < std::ssize(chart.series[series].x); ++index) {
      const bool onBar = std::abs(chart.series[series].x[index] + slot.offset - x) < slot.width / 2;
      const double distance = onBar ? 0 : QLineF(position, positionOf(chart, {series, index})).length();
      if (!(distance <= least)) continue;
      least = distance;
      nearest = {series, index};
    }
  }
  return nearest;
}

}  // namespace loupe
