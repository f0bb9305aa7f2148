#include "widgets/plots/chart_canvas.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include <qcustomplot.h>

#include "widgets/plots/chart_marks.h"

namespace loupe {
namespace {

/// The span of the values that an axis has to show.
class Extent {
 public:
  explicit Extent(const Axis& axis) : axis_(axis) {
    if (axis.names.empty()) return;
    add(-0.5);
    add(static_cast<double>(axis.names.size()) - 0.5);
  }

  void add(double value) {
    if (!std::isfinite(value) || (axis_.logarithmic && value <= 0)) return;
    low_ = std::min(low_, scaled(value));
    high_ = std::max(high_, scaled(value));
  }

  /// With `margin`, a share of the span, at each end that the axis leaves open.
  [[nodiscard]] QCPRange range(double margin) const {
    const bool empty = low_ > high_;
    double low = axis_.low ? scaled(*axis_.low) : empty ? 0 : low_;
    double high = axis_.high ? scaled(*axis_.high) : empty ? low + 1 : high_;
    const double pad = high > low ? (axis_.names.empty() ? margin * (high - low) : 0) : low - high + 0.5;
    if (!axis_.low) low -= pad;
    if (!axis_.high || high <= low) high += pad;
    return axis_.logarithmic ? QCPRange(std::exp(low), std::exp(high)) : QCPRange(low, high);
  }

 private:
  [[nodiscard]] double scaled(double value) const { return axis_.logarithmic ? std::log(value) : value; }

  const Axis& axis_;
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
};

void fitRanges(QCustomPlot& plot, const Chart& chart) {
  Extent x(chart.x);
  Extent y(chart.y);
  bool standing = false;
  for (int index = 0; index < std::ssize(chart.series); ++index) {
    const Series& series = chart.series[index];
    const BarSlot slot = barSlot(chart, index);
    standing = standing || slot.width > 0;
    for (const double value : series.x) {
      for (const double side : {-0.5, 0.5}) x.add(value + slot.offset + side * slot.width);
    }
    for (const auto* values : {&series.y, &series.low, &series.high}) {
      for (const double value : *values) y.add(value);
    }
  }
  for (const Guide& guide : chart.guides) (guide.vertical ? x : y).add(guide.value);
  if (standing) y.add(0);
  if (chart.heatMap) {
    for (const double edge : {0.0, static_cast<double>(chart.heatMap->values.cols())}) x.add(edge - 0.5);
    for (const double edge : {0.0, static_cast<double>(chart.heatMap->values.rows())}) y.add(edge - 0.5);
  }
  plot.xAxis->setRange(x.range(chart.heatMap ? 0 : 0.03));
  plot.yAxis->setRange(y.range(chart.heatMap ? 0 : 0.05));
  if (standing && y.range(0).lower == 0) plot.yAxis->setRangeLower(0);
}

void styleAxis(QCPAxis& drawn, const Axis& axis, const ChartColors& colors, const QFont& font) {
  const QPen pen(colors.shade(0.6F), 1);
  drawn.setLabel(QString::fromStdString(axis.label));
  drawn.setLabelFont(font);
  drawn.setTickLabelFont(font);
  drawn.setLabelColor(colors.ink);
  drawn.setTickLabelColor(colors.ink);
  drawn.setLabelPadding(3);
  drawn.setTickLabelPadding(3);
  drawn.setBasePen(pen);
  drawn.setTickPen(pen);
  drawn.setTickLength(0, 3);
  drawn.setSubTicks(false);
  drawn.setNumberFormat("g");
  drawn.setRangeReversed(axis.reversed);
  drawn.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  drawn.grid()->setPen(QPen(colors.shade(0.1F), 1));
  drawn.grid()->setZeroLinePen(Qt::NoPen);
  drawn.grid()->setVisible(axis.names.empty());
}

/// As many names as fit into `length` pixels. Long names along x are broken into two lines, and then slanted.
void tickNames(QCPAxis& drawn, const Axis& axis, int length) {
  const QFontMetrics metrics(drawn.tickLabelFont());
  const auto widthOf = [&metrics](const QStringList& texts) {
    int widest = 0;
    for (const QString& text : texts) widest = std::max(widest, metrics.size(0, text).width() + 6);
    return widest;
  };
  QStringList names;
  QStringList broken;
  for (const std::string& name : axis.names) {
    names.append(metrics.elidedText(QString::fromStdString(name), Qt::ElideMiddle, 12 * metrics.height()));
    broken.append(names.back().section(' ', 0, 0) + '\n' + names.back().section(' ', 1));
  }
  const bool horizontal = drawn.orientation() == Qt::Horizontal;
  const auto crowded = [&](const QStringList& texts) { return horizontal && widthOf(texts) * texts.size() > length; };
  if (crowded(names) && !crowded(broken)) names = broken;
  const bool slanted = crowded(names) && widthOf(names) > 3 * metrics.height();
  const int room = !horizontal ? metrics.height() : slanted ? 2 * metrics.height() : widthOf(names);
  const auto stride = 1 + (room * names.size() - 1) / std::max(length, 1);
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  for (int i = 0; i < names.size(); i += stride) ticker->addTick(i, names[i]);
  drawn.setTicker(ticker);
  drawn.setTickLabelRotation(slanted ? -35 : 0);
}

/// Steps of 1, 2 or 5 times a power of ten; QCustomPlot's own include 2.5.
class RoundTicker : public QCPAxisTicker {
 public:
  explicit RoundTicker(bool whole) : whole_(whole) {}

 protected:
  double getTickStep(const QCPRange& range) override {
    double power = 1;
    const double mantissa = getMantissa(range.size() / mTickCount, &power);
    const double step = power * (mantissa < 1.5 ? 1 : mantissa < 3.3 ? 2 : mantissa < 7.5 ? 5 : 10);
    return whole_ ? std::max(step, 1.0) : step;
  }

 private:
  bool whole_;
};

void tickAxis(QCPAxis& drawn, const Axis& axis, int length) {
  if (!axis.names.empty()) return tickNames(drawn, axis, length);
  drawn.setTickLabelRotation(0);
  if (axis.logarithmic && drawn.range().upper > 30 * drawn.range().lower) {
    drawn.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
  } else {
    drawn.setTicker(QSharedPointer<RoundTicker>::create(axis.whole));
  }
  const int room = QFontMetrics(drawn.tickLabelFont()).height() * (drawn.orientation() == Qt::Horizontal ? 5 : 3);
  drawn.ticker()->setTickCount(std::clamp(length / room, 3, 8));
}

void addColorBar(QCustomPlot& plot, const HeatMap& map, const ChartColors& colors) {
  Extent extent(map.scale);
  for (const double value : map.values.reshaped()) extent.add(value);
  const QCPRange range = extent.range(0);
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
  legend->setIconSize(22, 10);
  legend->setIconTextPadding(4);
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
  for (const Guide& guide : chart.guides) drawGuide(plot, guide, colors);
  if (!entries.empty()) addLegend(plot, entries, colors);
  if (!chart.title.empty()) addTitle(plot, chart.title, colors);

  const int line = QFontMetrics(font).height();
  tickAxis(*plot.xAxis, chart.x, size.width() - (chart.heatMap ? 10 : 5) * line);
  tickAxis(*plot.yAxis, chart.y, size.height() - 5 * line);
  if (chart.equalScales) equalizeScales(plot);
  if (plot.isVisible()) plot.replot(QCustomPlot::rpQueuedRefresh);
}

void ChartCanvas::paintGrid(std::span<const Chart> panels, int columns, const QFont& font, QSize size,
                            QPaintDevice& device, double scale) {
  const int rows = (static_cast<int>(panels.size()) + columns - 1) / columns;
  const QSize each(size.width() / columns, size.height() / rows);
  QCPPainter painter(&device);
  painter.setMode(QCPPainter::pmVectorized);
  painter.setMode(QCPPainter::pmNonCosmetic);
  painter.scale(scale, scale);
  for (int i = 0; i < std::ssize(panels); ++i) {
    draw(panels[i], {}, font, each);
    painter.save();
    painter.translate(QPoint(i % columns * each.width(), i / columns * each.height()));
    plot_->toPainter(&painter, each.width(), each.height());
    painter.restore();
  }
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
