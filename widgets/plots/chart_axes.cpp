#include "widgets/plots/chart_axes.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <qcustomplot.h>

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

/// 1, 2 and 5 times the powers of ten, for a logarithmic axis that spans only a few.
QSharedPointer<QCPAxisTicker> tickerWithinDecades(const QCPRange& range) {
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  for (int power = qFloor(std::log10(range.lower)); power <= qFloor(std::log10(range.upper)); ++power) {
    for (const int step : {1, 2, 5})
      ticker->addTick(step * std::pow(10, power), QString::number(step * std::pow(10, power)));
  }
  return ticker;
}

/// In two lines if it is too long for one.
QString brokenToFit(QString label, const QFontMetrics& metrics, int length) {
  const qsizetype space = label.lastIndexOf(' ', 2 * label.size() / 3);
  if (space > 0 && metrics.horizontalAdvance(label) > length + 2 * metrics.height()) label[space] = '\n';
  return label;
}

}  // namespace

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

QCPRange rangeOf(const HeatMap& map) {
  Extent extent(map.scale);
  for (const double value : map.values.reshaped()) extent.add(value);
  return extent.range(0);
}

void tickAxis(QCPAxis& drawn, const Axis& axis, int length) {
  drawn.setLabel(brokenToFit(QString::fromStdString(axis.label), QFontMetrics(drawn.labelFont()), length));
  if (!axis.names.empty()) return tickNames(drawn, axis, length);
  drawn.setTickLabelRotation(0);
  const double ratio = axis.logarithmic ? drawn.range().upper / drawn.range().lower : 1;
  if (ratio > 100) {
    drawn.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
  } else if (ratio > 5) {
    drawn.setTicker(tickerWithinDecades(drawn.range()));
  } else {
    drawn.setTicker(QSharedPointer<RoundTicker>::create(axis.whole));
  }
  const int room = QFontMetrics(drawn.tickLabelFont()).height() * (drawn.orientation() == Qt::Horizontal ? 5 : 3);
  drawn.ticker()->setTickCount(std::clamp(length / room, 3, 8));
}

}  // namespace loupe
