#include "widgets/views/image_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "widgets/controls/theme.h"
#include "widgets/views/picture_export.h"

namespace loupe {

ImageView::ImageView(const QString& title, std::shared_ptr<ViewLink> link) : link_(std::move(link)) {
  setTitle(title);
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  connect(link_.get(), &ViewLink::changed, this, qOverload<>(&QWidget::update));
  const QString name = title.isEmpty() ? QStringLiteral("image") : title.section(u' ', 0, 0).toLower();
  offerExport(this, name, [this] { return pixelsAsCsv(values_); });
  addAction(tr("Save Image Alone…"), this,
            [this, name] { askToSaveArtwork(this, name, [this] { return imageAlone(); }); });
}

Artwork ImageView::imageAlone() const {
  constexpr int kLeastHeight = 128;
  const QImage picture = picture_.isNull() ? toQImage(Image::Zero(1, 1)) : picture_;
  const QSize size = picture.size() * std::max(1, kLeastHeight / picture.height());
  return {size, [picture, size](QPainter& painter) { drawSharp(painter, QRect({}, size), picture); }};
}

void ImageView::setImage(const Image& image, GreyRange range) { setPicture(toQImage(image, range), image); }

void ImageView::setSigned(const Image& values, float limit) {
  setPicture(signedPicture(values, limit), values);
  signedLimit_ = limit;
}

void ImageView::setPicture(QImage picture, Image values) {
  picture_ = std::move(picture);
  values_ = std::move(values);
  signedLimit_ = 0;
  update();
}

void ImageView::setTitle(const QString& title) {
  title_ = title;
  setAccessibleName(title);
  update();
}

void ImageView::setCaption(const QString& caption) {
  caption_ = caption;
  update();
}

void ImageView::setHint(const QString& hint) {
  hint_ = hint;
  update();
}

void ImageView::setOverlay(Overlay overlay) {
  overlay_ = std::move(overlay);
  update();
}

QRectF ImageView::frame() const {
  const QRectF area = QRectF(rect()).adjusted(2, title_.isEmpty() ? 2 : lineHeight(), -2, -lineHeight());
  const QSizeF pixels = picture_.isNull() ? QSizeF(1, 1) : QSizeF(picture_.size());
  // Where it costs little room, every pixel gets the same whole number of screen pixels.
  const qreal ratio = devicePixelRatioF();
  const qreal scale = fitInside(pixels, area).width() * ratio / pixels.width();
  const QSizeF size = pixels * (std::floor(scale) > 0.88 * scale ? std::floor(scale) : scale) / ratio;
  const QPointF corner = area.center() - QPointF(size.width(), size.height()) / 2;
  return {QPointF((corner * ratio).toPoint()) / ratio, size};
}

QRectF ImageView::zoomedFrame() const {
  const QRectF whole = frame();
  const QPointF focus(link_->focus.x() * whole.width(), link_->focus.y() * whole.height());
  return {whole.topLeft() - (link_->zoom - 1) * focus, whole.size() * link_->zoom};
}

QPointF ImageView::toWidget(Point point) const {
  const QRectF shown = zoomedFrame();
  return shown.center() + QPointF(point.x, point.y) * shown.width() / std::max(1, picture_.width());
}

Point ImageView::toImage(QPointF position) const {
  const QRectF shown = zoomedFrame();
  const QPointF point = (position - shown.center()) * picture_.width() / std::max(1.0, shown.width());
  return {point.x(), point.y()};
}

std::optional<QPoint> ImageView::pointedPixel() const {
  const QRect known(0, 0, static_cast<int>(values_.cols()), static_cast<int>(values_.rows()));
  return link_->pixel && known.contains(*link_->pixel) && !isBeingExported(*this) ? link_->pixel : std::nullopt;
}

QString ImageView::readOut() const {
  const std::optional<QPoint> pixel = pointedPixel();
  if (!pixel) return hint_.isEmpty() || isBeingExported(*this) ? caption_ : hint_;
  return QStringLiteral("(%1, %2)  %3").arg(pixel->x()).arg(pixel->y()).arg(values_(pixel->y(), pixel->x()), 0, 'f', 3);
}

void ImageView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QRectF shown = frame();
  drawLabel(painter, QRectF(0, shown.top() - lineHeight(), width(), lineHeight()), Qt::AlignCenter, title_);
  const QRectF below(0, shown.bottom(), width(), lineHeight());
  painter.setPen(inkOf(Ink::Muted, *this));
  if (signedLimit_ > 0 && !pointedPixel()) {
    paintColourBar(painter, {shown.left(), below.top(), shown.width(), below.height()});
  } else {
    drawLabel(painter, below, Qt::AlignCenter, readOut());
  }

  painter.fillRect(shown.adjusted(-1, -1, 1, 1),
                   hasFocus() && !isBeingExported(*this) ? palette().highlight() : palette().mid());
  if (picture_.isNull()) return painter.fillRect(shown, palette().window());
  painter.setClipRect(shown, Qt::IntersectClip);
  drawSharp(painter, zoomedFrame(), picture_);
  painter.setRenderHint(QPainter::Antialiasing);
  if (const std::optional<QPoint> pixel = pointedPixel()) {
    const Point centre = centreOf(sizeOf(values_));
    const Point corner{pixel->x() - centre.x - 0.5, pixel->y() - centre.y - 0.5};
    painter.setPen(QPen(palette().highlight(), 1.5));
    painter.drawRect(QRectF(toWidget(corner), toWidget({corner.x + 1, corner.y + 1})));
  }
  if (link_->zoom > 1) paintZoom(painter);
  if (overlay_) overlay_(painter, *this);
}

void ImageView::paintZoom(QPainter& painter) const {
  const QString text = QStringLiteral(" %1× ").arg(link_->zoom, 0, 'g', 2);
  const QRectF corner(frame().topLeft(), fontMetrics().size(0, text));
  painter.fillRect(corner, palette().base());
  painter.setPen(inkOf(Ink::Muted, *this));
  painter.drawText(corner, Qt::AlignCenter, text);
}

void ImageView::paintColourBar(QPainter& painter, const QRectF& line) const {
  const QString limit = QString::number(signedLimit_, 'g', 2);
  painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, u'−' + limit);
  painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, u'+' + limit);
  const qreal margin = fontMetrics().horizontalAdvance(u'+' + limit) + 3;
  const Image ramp = Eigen::ArrayXf::LinSpaced(64, -1, 1).transpose();
  painter.drawImage(line.adjusted(margin, line.height() / 3, -margin, -line.height() / 3), signedPicture(ramp, 1));
}

void ImageView::mouseMoveEvent(QMouseEvent* event) {
  const Point point = toImage(event->position());
  const Point centre = centreOf(sizeOf(values_));
  const bool pointing = frame().contains(event->position()) && event->buttons() == Qt::NoButton;
  const std::optional<QPoint> pixel =
      pointing ? std::optional(QPoint(qRound(point.x + centre.x), qRound(point.y + centre.y))) : std::nullopt;
  if (std::exchange(link_->pixel, pixel) != pixel) emit link_->changed();
}

void ImageView::leaveEvent(QEvent* /*event*/) {
  link_->pixel.reset();
  emit link_->changed();
}

void ImageView::wheelEvent(QWheelEvent* event) {
  if (!frame().contains(event->position())) return event->ignore();
  zoomBy(event->angleDelta().y() / 120.0, event->position());
}

void ImageView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key != Qt::Key_Plus && key != Qt::Key_Equal && key != Qt::Key_Minus) return event->ignore();
  zoomBy(key == Qt::Key_Minus ? -1 : 1, frame().center());
}

void ImageView::zoomBy(double steps, QPointF about) {
  const double zoom = std::clamp(link_->zoom * std::pow(2, steps / 3), 1.0, 16.0);
  if (zoom > 1) {
    // The pixel at that place stays there.
    const QRectF whole = frame();
    const QPointF corner = about - (about - zoomedFrame().topLeft()) * zoom / link_->zoom;
    const QPointF focus = (whole.topLeft() - corner) / (zoom - 1);
    link_->focus = {std::clamp(focus.x() / whole.width(), 0.0, 1.0), std::clamp(focus.y() / whole.height(), 0.0, 1.0)};
  }
  link_->zoom = zoom < 1.01 ? 1 : zoom;
  emit link_->changed();
}

}  // namespace loupe
