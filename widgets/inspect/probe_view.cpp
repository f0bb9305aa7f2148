#include "widgets/inspect/probe_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "widgets/controls/theme.h"
#include "widgets/session/session.h"

namespace loupe {
namespace {

/// The frames are this share of the image, so that they and their handles stay in view as it moves.
constexpr double kFrameShare = 0.66;
constexpr double kHandleRadius = 4;

/// To what the controls can show, so that typing their numbers gives the same probe.
Pose rounded(const Pose& pose) {
  const auto to = [](double value, double perUnit) { return std::round(value * perUnit) / perUnit + 0.0; };
  return {to(std::clamp(pose.tx, -256.0, 256.0), 100), to(std::clamp(pose.ty, -256.0, 256.0), 100),
          to(std::clamp(pose.scale, 0.25, 4.0), 1000), to(std::remainder(pose.angle, 360), 10)};
}

Mask rectangleBetween(Size size, Point from, Point to) {
  const Point centre = centreOf(size);
  const QPoint first(qRound(std::min(from.x, to.x) + centre.x), qRound(std::min(from.y, to.y) + centre.y));
  const QPoint last(qRound(std::max(from.x, to.x) + centre.x), qRound(std::max(from.y, to.y) + centre.y));
  return rectangleMask(size, first.x(), first.y(), {last.x() - first.x() + 1, last.y() - first.y() + 1});
}

}  // namespace

ProbeView::ProbeView(Session& session, std::shared_ptr<ViewLink> link)
    : ImageView(tr("Probe x"), std::move(link)), session_(session) {
  setFocusPolicy(Qt::StrongFocus);
  setOverlay([this](QPainter& painter, const ImageView& /*self*/) { paintFrames(painter); });
  setTool(Tool::Move);
}

void ProbeView::setTool(Tool tool) {
  tool_ = tool;
  setHint(tool == Tool::Move ? tr("drag it") : tool == Tool::Eraser ? tr("rub to uncover") : tr("draw to cover"));
}

void ProbeView::setFrames(bool shown, std::optional<Pose> estimated) {
  framesShown_ = shown;
  estimated_ = estimated;
  update();
}

QPointF ProbeView::onFrame(const Pose& pose, double across, double down) const {
  const Size size = sizeOf(values());
  return toWidget(pose({across * kFrameShare * size.width / 2, down * kFrameShare * size.height / 2}));
}

QPointF ProbeView::turnHandle() const { return onFrame(session_.setup().perturbation.pose, 0, -1); }
QPointF ProbeView::scaleHandle() const { return onFrame(session_.setup().perturbation.pose, -1, 1); }

void ProbeView::paintFrames(QPainter& painter) const {
  if (!framesShown_) return;
  const auto outline = [&](const Pose& pose, const QPen& pen) {
    painter.setPen(pen);
    painter.drawPolygon(
        QPolygonF({onFrame(pose, -1, -1), onFrame(pose, 1, -1), onFrame(pose, 1, 1), onFrame(pose, -1, 1)}));
  };
  const qreal width = std::max(1.75, frame().width() / 90);
  const Pose& applied = session_.setup().perturbation.pose;
  // A dark edge keeps the frame in sight on a bright face.
  outline(applied, QPen(QColor(0, 0, 0, 90), width + 2));
  outline(applied, QPen(inkOf(Ink::Applied, *this), width));
  if (estimated_) {
    QPen dashed(inkOf(Ink::Estimated, *this), width, Qt::DashLine, Qt::FlatCap);
    dashed.setDashPattern({3, 3});
    outline(*estimated_, dashed);
  }
  if (tool_ != Tool::Move || isBeingExported(*this)) return;
  painter.setPen(QPen(Qt::white, 1));
  painter.setBrush(inkOf(Ink::Applied, *this));
  painter.drawEllipse(turnHandle(), kHandleRadius, kHandleRadius);
  const QPointF half(kHandleRadius - 0.5, kHandleRadius - 0.5);
  painter.drawRect(QRectF(scaleHandle() - half, scaleHandle() + half));
}

ProbeView::Gesture ProbeView::gestureAt(const QMouseEvent& event) const {
  if (tool_ != Tool::Move) return Gesture::Paint;
  const auto touches = [&](QPointF handle) {
    return framesShown_ && QLineF(handle, event.position()).length() <= 2 * kHandleRadius;
  };
  if (event.modifiers().testFlag(Qt::ShiftModifier)) return Gesture::Turn;
  if (event.modifiers().testFlag(Qt::ControlModifier) || touches(scaleHandle())) return Gesture::Scale;
  return touches(turnHandle()) ? Gesture::Turn : Gesture::Shift;
}

void ProbeView::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || values().size() == 0) return;
  session_.endGesture();
  const Point point = toImage(event->position());
  drag_ = {gestureAt(*event), point, point, fitted(session_.setup().perturbation, sizeOf(values()))};
  if (drag_->gesture == Gesture::Paint) paintTo(point);
}

void ProbeView::mouseMoveEvent(QMouseEvent* event) {
  ImageView::mouseMoveEvent(event);
  if (!event->buttons().testFlag(Qt::LeftButton)) drag_.reset();
  const Gesture gesture = drag_ ? drag_->gesture : gestureAt(*event);
  setCursor(gesture == Gesture::Paint   ? Qt::CrossCursor
            : gesture == Gesture::Turn  ? Qt::SizeHorCursor
            : gesture == Gesture::Scale ? Qt::SizeBDiagCursor
                                        : Qt::SizeAllCursor);
  if (!drag_) return;
  gesture == Gesture::Paint ? paintTo(toImage(event->position())) : dragTo(toImage(event->position()));
}

void ProbeView::mouseReleaseEvent(QMouseEvent* /*event*/) {
  drag_.reset();
  session_.endGesture();
}

void ProbeView::dragTo(Point point) {
  Pose pose = drag_->before.pose;
  const QLineF grabbed(pose.tx, pose.ty, drag_->start.x, drag_->start.y);
  const QLineF held(pose.tx, pose.ty, point.x, point.y);
  if (drag_->gesture == Gesture::Turn) {
    pose.angle += grabbed.angleTo(held);
  } else if (drag_->gesture == Gesture::Scale) {
    // Near the centre, a ratio of the distances would leap.
    pose.scale *= 1 + (held.length() - grabbed.length()) / std::max(grabbed.length(), values().rows() / 4.0);
  } else {
    pose.tx += point.x - drag_->start.x;
    pose.ty += point.y - drag_->start.y;
  }
  setPose(tr("Drag probe"), pose);
}

void ProbeView::paintTo(Point point) {
  const Size size = sizeOf(values());
  const bool isRectangle = tool_ == Tool::Rectangle;
  Mask mask = fitted(isRectangle ? drag_->before : session_.setup().perturbation, size).occluder.mask;
  if (mask.size() == 0) mask.setZero(size.height, size.width);
  const Mask touched = isRectangle ? rectangleBetween(size, drag_->start, point)
                                   : strokeMask(size, drag_->last, point, std::max(0.75, size.height / 14.0));
  mask = touched.select(Mask::Constant(size.height, size.width, tool_ != Tool::Eraser), mask);
  drag_->last = point;
  session_.adjust(tr("Paint occluder"),
                  [&](Document& document) { document.setup.perturbation.occluder.mask = mask.any() ? mask : Mask(); });
}

void ProbeView::setPose(const QString& step, const Pose& pose) {
  session_.adjust(step, [&](Document& document) { document.setup.perturbation.pose = rounded(pose); });
}

void ProbeView::keyPressEvent(QKeyEvent* event) {
  const int right = int{event->key() == Qt::Key_Right} - int{event->key() == Qt::Key_Left};
  const int down = int{event->key() == Qt::Key_Down} - int{event->key() == Qt::Key_Up};
  if (right == 0 && down == 0) return ImageView::keyPressEvent(event);
  Pose pose = session_.setup().perturbation.pose;
  if (event->modifiers().testFlag(Qt::ShiftModifier)) {
    pose.angle -= right;
    pose.scale -= 0.01 * down;
  } else {
    pose.tx += 0.25 * right;
    pose.ty += 0.25 * down;
  }
  setPose(tr("Nudge probe"), pose);
}

void ProbeView::keyReleaseEvent(QKeyEvent* event) {
  const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
  if (isArrow && !event->isAutoRepeat() && !drag_) session_.endGesture();
}

}  // namespace loupe
