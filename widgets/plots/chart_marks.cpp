#include "widgets/plots/chart_marks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>

#include <qcustomplot.h>

#include "core/io/qt_image.h"

namespace loupe {
namespace {

/// Free-hand painting inside the axes. As an item, it is owned and cleared by the plot.
class Overlay : public QCPAbstractItem {
 public:
  Overlay(QCustomPlot& plot, std::function<void(QCPPainter&)> paint)
      : QCPAbstractItem(&plot), paint_(std::move(paint)) {}
  double selectTest(const QPointF& /*pos*/, bool /*onlySelectable*/, QVariant* /*details*/) const override {
    return -1;
  }

 protected:
  void draw(QCPPainter* painter) override { paint_(*painter); }

 private:
  std::function<void(QCPPainter&)> paint_;
};

QPointF pixelAt(const QCustomPlot& plot, double x, double y) {
  return {plot.xAxis->coordToPixel(x), plot.yAxis->coordToPixel(y)};
}

/// Marks grow with large type, as on a projector.
double magnification(const QCustomPlot& plot) { return std::max(1.0, QFontMetricsF(plot.font()).height() / 16); }

/// The line with a gap wherever it is out of range. QCustomPlot would lead it along the axes' edge and leave that to be
/// clipped, which Qt 6.4 does not do in SVG.
std::pair<QVector<double>, QVector<double>> cutToRange(const Series& series, const QCPRange& range) {
  QVector<double> x;
  QVector<double> y;
  for (std::size_t i = 0; i < series.x.size(); ++i) {
    for (const double edge : {range.lower, range.upper}) {
      const double share = i == 0 ? 0 : (edge - series.y[i - 1]) / (series.y[i] - series.y[i - 1]);
      if (!(share > 0 && share < 1)) continue;
      x.append(std::lerp(series.x[i - 1], series.x[i], share));
      y.append(edge);
    }
    x.append(series.x[i]);
    y.append(range.contains(series.y[i]) ? series.y[i] : qQNaN());
  }
  return {x, y};
}

QColor faded(QColor color, float opacity) {
  color.setAlphaF(opacity);
  return color;
}

/// The shape changes with the colour, for print in grey. Their numbers are coprime, so pairs repeat late.
QCPScatterStyle marker(int category, const QColor& color, const QColor& paper, double size) {
  static constexpr std::array kShapes = {QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                         QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                         QCPScatterStyle::ssTriangleInverted};
  if (category == Series::kInk) return {QCPScatterStyle::ssDiamond, color, paper, size};
  return {kShapes.at(std::abs(category) % kShapes.size()), color, color, size};
}

class SeriesDrawing {
 public:
  SeriesDrawing(QCustomPlot& plot, const Chart& chart, int index, const ChartColors& colors)
      : plot_(plot),
        series_(chart.series[index]),
        colors_(colors),
        category_(series_.color.value_or(index)),
        color_(colors.category(category_)),
        slot_(barSlot(chart, index)) {}

  QCPAbstractPlottable* draw() {
    drawEdges();
    const bool joined = series_.kind == Series::Kind::Line || series_.kind == Series::Kind::Path;
    if (joined) drawBand();
    QCPAbstractPlottable* sample = joined ? drawLine() : drawByLook();
    if (!joined) drawWhiskers();
    if (series_.kind == Series::Kind::Path) drawArrowHead();
    drawThumbnails();
    return sample;
  }

 private:
  [[nodiscard]] QColor colorOf(Emphasis emphasis, int category) const {
    if (emphasis == Emphasis::None) return colors_.category(category);
    if (emphasis == Emphasis::Muted) return colors_.shade(0.3F);
    return emphasis == Emphasis::Right ? colors_.right() : colors_.wrong();
  }

  QCPCurve* addCurve(const QVector<double>& x, const QVector<double>& y, const QPen& pen) const {
    auto* curve = new QCPCurve(plot_.xAxis, plot_.yAxis);
    curve->setData(x, y);
    curve->setPen(pen);
    return curve;
  }

  QCPCurve* drawLine() const {
    // A colour that has to serve twice comes back dotted.
    const Qt::PenStyle style = series_.dashed                 ? Qt::DashLine
                               : category_ >= kCategoryColors ? Qt::DotLine
                                                              : Qt::SolidLine;
    const auto [x, y] = cutToRange(series_, plot_.yAxis->range());
    QCPCurve* curve = addCurve(x, y, QPen(color_, 1.6 * magnification(plot_), style, Qt::FlatCap));
    if (series_.markers || series_.x.size() == 1)
      curve->setScatterStyle(marker(category_, color_, colors_.paper, 5 * magnification(plot_)));
    return curve;
  }

  void drawBand() {
    if (series_.low.empty()) return;
    auto* band = new Overlay(plot_, [&plot = plot_, &series = series_, color = color_](QCPPainter& painter) {
      QPolygonF outline;
      for (std::size_t i = 0; i < series.x.size(); ++i) {
        if (!std::isfinite(series.low[i] + series.high[i])) continue;
        outline.append(pixelAt(plot, series.x[i], series.high[i]));
        outline.prepend(pixelAt(plot, series.x[i], series.low[i]));
      }
      painter.setPen(Qt::NoPen);
      painter.setBrush(faded(color, 0.15F));
      // Qt 6.4 writes no clipping into an SVG file.
      painter.drawPolygon(outline.intersected(QRectF(plot.axisRect()->rect())));
    });
    band->setLayer("grid");
  }

  /// One plottable for all the bars or points that look alike.
  QCPAbstractPlottable* drawByLook() {
    using Look = std::pair<Emphasis, int>;
    std::map<Look, std::pair<QVector<double>, QVector<double>>> alike;
    if (series_.groups.empty()) alike[{Emphasis::None, category_}] = {};
    for (std::size_t i = 0; i < series_.x.size(); ++i) {
      if (!std::isfinite(series_.y[i])) continue;
      auto& [x, y] = alike[{series_.emphasis.empty() ? Emphasis::None : series_.emphasis[i],
                            series_.groups.empty() ? category_ : series_.groups[i]}];
      x.append(series_.x[i] + slot_.offset);
      y.append(series_.y[i]);
    }
    QCPAbstractPlottable* first = nullptr;
    for (const auto& [look, points] : alike) {
      const QColor color = colorOf(look.first, look.second);
      QCPAbstractPlottable* drawn = series_.kind == Series::Kind::Points
                                        ? addPoints(points.first, points.second,
                                                    marker(look.second, color, colors_.paper, 6 * magnification(plot_)))
                                        : addBars(points.first, points.second, color, look.first);
      if (first == nullptr) first = drawn;
    }
    return first;
  }

  QCPAbstractPlottable* addPoints(const QVector<double>& x, const QVector<double>& y,
                                  const QCPScatterStyle& style) const {
    QCPCurve* curve = addCurve(x, y, style.pen());
    curve->setLineStyle(QCPCurve::lsNone);
    curve->setScatterStyle(style);
    return curve;
  }

  QCPAbstractPlottable* addBars(const QVector<double>& x, const QVector<double>& y, QColor color,
                                Emphasis emphasis) const {
    auto* bars = new QCPBars(plot_.xAxis, plot_.yAxis);
    bars->setData(x, y);
    bars->setWidth(slot_.width);
    bars->setAntialiasedFill(false);
    bars->setBrush(series_.kind == Series::Kind::Histogram ? faded(color, 0.55F) : color);
    // Colour alone must not tell right from wrong.
    bars->setPen(emphasis == Emphasis::Wrong ? QPen(colors_.ink, 1) : QPen(Qt::NoPen));
    return bars;
  }

  void drawWhiskers() {
    if (series_.low.empty()) return;
    const QPen pen(slot_.width > 0 ? colors_.shade(0.8F) : color_, 1);
    new Overlay(plot_, [&plot = plot_, &series = series_, pen, offset = slot_.offset](QCPPainter& painter) {
      const QPointF cap(2.5, 0);
      painter.setPen(pen);
      for (std::size_t i = 0; i < series.x.size(); ++i) {
        if (!(series.low[i] < series.high[i])) continue;
        const QPointF low = pixelAt(plot, series.x[i] + offset, series.low[i]);
        const QPointF high = pixelAt(plot, series.x[i] + offset, series.high[i]);
        painter.drawLines(QVector<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
      }
    });
  }

  void drawEdges() {
    if (series_.edges.empty()) return;
    new Overlay(plot_, [&plot = plot_, &series = series_, color = color_](QCPPainter& painter) {
      painter.setPen(QPen(faded(color, 0.45F), 1));
      for (const auto& [from, to] : series.edges) {
        painter.drawLine(pixelAt(plot, series.x[from], series.y[from]), pixelAt(plot, series.x[to], series.y[to]));
      }
    });
  }

  void drawArrowHead() {
    const std::size_t count = series_.x.size();
    if (count < 2) return;
    auto* arrow = new QCPItemLine(&plot_);
    arrow->start->setCoords(series_.x[count - 2], series_.y[count - 2]);
    arrow->end->setCoords(series_.x.back(), series_.y.back());
    arrow->setPen(QPen(color_, 1.6));
    arrow->setHead(QCPLineEnding(QCPLineEnding::esSpikeArrow, 9, 12));
  }

  void drawThumbnails() {
    if (series_.thumbnails.empty()) return;
    new Overlay(plot_, [&plot = plot_, &series = series_, colors = colors_, own = category_](QCPPainter& painter) {
      const double height = 28 * magnification(plot);
      const QRectF axes = plot.axisRect()->rect();
      std::vector<QRectF> taken;
      for (std::size_t i = 0; i < series.x.size(); ++i) {
        const Image& image = series.thumbnails[i];
        if (image.size() == 0) continue;
        QRectF frame(0, 0, height * static_cast<double>(image.cols()) / static_cast<double>(image.rows()), height);
        // Beside its point, since it would hide a whole cluster.
        const QPointF point = pixelAt(plot, series.x[i], series.y[i]);
        const double lift = 0.75 * height;
        frame.moveCenter(point + QPointF(0, point.y() - lift - height / 2 < axes.top() ? lift : -lift));
        frame.moveLeft(std::max(axes.left(), std::min(frame.left(), axes.right() - frame.width())));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(frame); })) continue;
        taken.push_back(frame.adjusted(-6, -6, 6, 6));
        painter.drawImage(frame, toQImage(image));
        painter.setPen(QPen(colors.category(series.groups.empty() ? own : series.groups[i]), 1.5));
        painter.drawRect(frame);
      }
    });
  }

  QCustomPlot& plot_;
  const Series& series_;
  ChartColors colors_;
  int category_;
  QColor color_;
  BarSlot slot_;
};

/// Enlarged here, because readers of PDF and SVG would blur the pixels.
QImage enlarged(const Picture& picture) {
  QImage image = toQImage(picture.pixels, {picture.low, picture.high});
  if (picture.colors) {
    QList<QRgb> table;
    for (int level = 0; level < 256; ++level) table.append(toQColor(mapColor(*picture.colors, level / 255.0)).rgb());
    image.reinterpretAsFormat(QImage::Format_Indexed8);
    image.setColorTable(table);
  }
  const int times = 1 + 255 / std::max(image.height(), 1);
  return image.scaled(times * image.width(), times * image.height());
}

void paintCell(QCPPainter& painter, const QRectF& cell, const QColor& color, const QString& text) {
  // A quarter pixel of overlap hides the seams that PDF and SVG viewers leave between neighbours.
  painter.fillRect(cell.adjusted(0, 0, 0.25, 0.25), color);
  if (text.isEmpty()) return;
  const QSizeF needed = painter.fontMetrics().size(0, text);
  if (needed.width() + 2 > cell.width() || needed.height() - 2 > cell.height()) return;
  painter.setPen(qGray(color.rgb()) < 128 ? Qt::white : Qt::black);
  painter.drawText(cell, Qt::AlignCenter, text);
}

}  // namespace

QCPAbstractPlottable* drawSeries(QCustomPlot& plot, const Chart& chart, int index, const ChartColors& colors) {
  return SeriesDrawing(plot, chart, index, colors).draw();
}

void drawLabels(QCustomPlot& plot, const Chart& chart, const ChartColors& colors) {
  new Overlay(plot, [&plot, &chart, color = colors.shade(0.75F)](QCPPainter& painter) {
    std::vector<std::pair<QPoint, QString>> labels;
    QRegion taken;
    for (const Series& series : chart.series) {
      for (std::size_t i = 0; series.labelled && i < series.tips.size(); ++i) {
        labels.emplace_back(pixelAt(plot, series.x[i], series.y[i]).toPoint(), QString::fromStdString(series.tips[i]));
        taken += QRect(labels.back().first, QSize(1, 1));
      }
    }
    painter.setFont(plot.font());
    painter.setPen(color);
    for (const auto& [point, text] : labels) {
      const QSize size = painter.fontMetrics().size(0, text);
      const int gap = size.height() / 2;
      for (const int left : {gap, -gap - size.width()}) {
        const QRect box(point + QPoint(left, -gap), size);
        if (taken.intersects(box) || box.left() < plot.axisRect()->left() || box.right() > plot.axisRect()->right())
          continue;
        taken += box;
        painter.drawText(box, Qt::AlignCenter, text);
        break;
      }
    }
  });
}

void drawCells(QCustomPlot& plot, const HeatMap& map, double low, double high) {
  new Overlay(plot, [&plot, &map, low, high](QCPPainter& painter) {
    painter.setAntialiasing(false);
    painter.setFont(plot.font());
    // With more cells than pixels, one cell stands for its neighbours.
    const Index stride = 1 + std::max(map.values.rows(), map.values.cols()) / 400;
    const double extent = static_cast<double>(stride) - 0.5;
    for (int row = 0; row < map.values.rows(); row += stride) {
      for (int column = 0; column < map.values.cols(); column += stride) {
        const double value = map.values(row, column);
        if (!std::isfinite(value)) continue;
        const QRectF cell(pixelAt(plot, column - 0.5, row - 0.5), pixelAt(plot, column + extent, row + extent));
        paintCell(painter, cell.normalized(), toQColor(mapColor(map.colors, (value - low) / (high - low))),
                  map.decimals ? QString::number(value, 'f', *map.decimals) : QString());
      }
    }
  });
}

void drawMontage(QCustomPlot& plot, const std::vector<std::vector<Picture>>& montage) {
  new Overlay(plot, [&plot, &montage](QCPPainter& painter) {
    const QPointF unit = pixelAt(plot, 0.94, 0.94) - pixelAt(plot, 0, 0);
    for (int row = 0; row < std::ssize(montage); ++row) {
      for (int column = 0; column < std::ssize(montage[row]); ++column) {
        const QImage image = enlarged(montage[row][column]);
        QRectF frame({}, QSizeF(image.size()).scaled(std::abs(unit.x()), std::abs(unit.y()), Qt::KeepAspectRatio));
        frame.moveCenter(pixelAt(plot, column, row));
        painter.drawImage(frame, image);
      }
    }
  });
}

void drawGuide(QCustomPlot& plot, const Guide& guide, const ChartColors& colors) {
  new Overlay(plot, [&plot, &guide, colors](QCPPainter& painter) {
    const QRectF frame = plot.axisRect()->rect();
    const QPointF at = pixelAt(plot, guide.value, guide.value);
    painter.setPen(QPen(colors.shade(0.7F), 1, Qt::DashLine));
    painter.drawLine(guide.vertical ? QLineF(at.x(), frame.top(), at.x(), frame.bottom())
                                    : QLineF(frame.left(), at.y(), frame.right(), at.y()));
    painter.setFont(plot.font());
    const QString label = QString::fromStdString(guide.label);
    QRectF box(frame.topLeft(), painter.fontMetrics().size(0, label) + QSize(8, 2));
    if (guide.vertical) {
      box.moveLeft(at.x() + box.width() < frame.right() ? at.x() : at.x() - box.width());
    } else {
      box.moveTopRight({frame.right(), at.y() - box.height() > frame.top() ? at.y() - box.height() : at.y()});
    }
    painter.drawText(box, Qt::AlignCenter, label);
  });
}

}  // namespace loupe
