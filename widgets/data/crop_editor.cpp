#include "widgets/data/crop_editor.h"

#include <QKeyEvent>
#include <QPainter>

#include "widgets/controls/theme.h"

namespace loupe {
namespace {

constexpr double kEyeHandleRadius = 6;
constexpr int kMostShownPixels = 600;

QPointF arrowOf(int key) {
  return {1.0 * (key == Qt::Key_Right) - (key == Qt::Key_Left), 1.0 * (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

}  // namespace

CropEditor::CropEditor() {
  setAccessibleName(tr("Crop editor"));
  setToolTip(
      tr("Click one eye and then the other, or drag an eye. The wheel zooms.\n"
         "Keys: the arrows move an eye, and Space picks the other one."));
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::CrossCursor);
  setOverlay([this](QPainter& painter, const ImageView&) { drawCrop(painter); });
}

void CropEditor::setPhoto(std::shared_ptr<const Photo> photo) {
  photo_ = std::move(photo);
  firstClick_.reset();
  dragging_ = moved_ = false;
  if (!photo_) return setImage({});
  const Size size = sizeOf(photo_->pixels);
  const QSize shown =
      QSize(size.width, size.height).scaled(kMostShownPixels, kMostShownPixels, Qt::KeepAspectRatio).expandedTo({1, 1});
  setImage(shown.width() < size.width ? loupe::resize(photo_->pixels, {shown.width(), shown.height()})
                                      : photo_->pixels);
}

void CropEditor::setCrop(std::optional<Eyes> eyes, Size size, const Eyes& framing) {
  if (!moved_) eyes_ = eyes;
  size_ = size;
  framing_ = framing;
  update();
}

Image CropEditor::crop() const {
  return photo_ && eyes_ ? cutOut(*photo_, cropOf(*eyes_, photo_->size, framing_), size_) : Image();
}

double CropEditor::reduction() const { return 1.0 * photo_->size.width / values().cols(); }

QPointF CropEditor::positionOf(Point inPhoto) const {
  const Point centre = centreOf(photo_->size);
  return toWidget({(inPhoto.x - centre.x) / reduction(), (inPhoto.y - centre.y) / reduction()});
}

Point CropEditor::pointAt(QPointF position) const {
  const Point centre = centreOf(photo_->size);
  const Point shown = toImage(position);
  const auto tenth = [](double value) { return std::round(value * 10) / 10; };
  return {tenth(centre.x + shown.x * reduction()), tenth(centre.y + shown.y * reduction())};
}

void CropEditor::moveEyes(const Eyes& eyes) {
  if (!faultOf(eyes, photo_->size).empty()) return;
  eyes_ = eyes;
  moved_ = true;
  update();
  emit eyesMoved();
}

void CropEditor::finish() {
  dragging_ = false;
  if (std::exchange(moved_, false) && eyes_) emit eyesSet(*eyes_);
}

void CropEditor::mousePressEvent(QMouseEvent* event) {
  if (!photo_ || event->button() != Qt::LeftButton || !frame().contains(event->position())) return;
  update();
  if (const std::optional<Point> first = std::exchange(firstClick_, {})) {
    // Either eye may come first, unless the face lies on its side.
    Eyes clicked{*first, pointAt(event->position())};
    if (clicked.left.x - clicked.right.x > std::abs(clicked.left.y - clicked.right.y))
      std::swap(clicked.left, clicked.right);
    return moveEyes(clicked);
  }
  if (eyes_) {
    const auto distanceTo = [&](Point Eyes::*eye) {
      return QLineF(positionOf(*eyes_.*eye), event->position()).length();
    };
    activeEye_ = std::ranges::min({&Eyes::left, &Eyes::right}, {}, distanceTo);
    dragging_ = distanceTo(activeEye_) < kEyeHandleRadius + 3;
  }
  if (!dragging_) firstClick_ = pointAt(event->position());
}

void CropEditor::mouseMoveEvent(QMouseEvent* event) {
  if (!dragging_ || !eyes_) return ImageView::mouseMoveEvent(event);
  Eyes moved = *eyes_;
  moved.*activeEye_ = pointAt(event->position());
  moveEyes(moved);
}

void CropEditor::mouseReleaseEvent(QMouseEvent* /*event*/) { finish(); }

void CropEditor::keyPressEvent(QKeyEvent* event) {
  const QPointF arrow = arrowOf(event->key());
  if (event->key() == Qt::Key_Escape && firstClick_) {
    firstClick_.reset();
  } else if (event->key() == Qt::Key_Space) {
    activeEye_ = activeEye_ == &Eyes::left ? &Eyes::right : &Eyes::left;
  } else if (photo_ && !arrow.isNull()) {
    Eyes moved = eyes_.value_or(eyesOf({}, photo_->size, standardEyes(photo_->size)));
    const double step =
        std::max(0.5, std::round(distanceOf(moved) / 50)) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    Point& eye = moved.*activeEye_;
    eye = {eye.x + step * arrow.x(), eye.y + step * arrow.y()};
    moveEyes(moved);
  } else {
    return ImageView::keyPressEvent(event);
  }
  update();
}

void CropEditor::keyReleaseEvent(QKeyEvent* event) {
  if (!event->isAutoRepeat() && !dragging_) finish();
}

void CropEditor::drawCrop(QPainter& painter) const {
  if (!photo_) return;
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setBrush(Qt::NoBrush);
  // A dark line under a bright one shows on any photo.
  for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3.5), QPen(inkOf(Ink::Applied, *this).lighter(120), 1.5)}) {
    painter.setPen(pen);
    if (firstClick_) painter.drawEllipse(positionOf(*firstClick_), kEyeHandleRadius, kEyeHandleRadius);
    if (firstClick_ || !eyes_) continue;
    const Pose toPhoto = poseBetween(framing_, *eyes_);
    const double x = size_.width / 2.0;
    const double y = size_.height / 2.0;
    QPolygonF outline;
    for (const Point corner : {Point{-x, -y}, {x, -y}, {x, y}, {-x, y}}) outline << positionOf(toPhoto(corner));
    painter.drawPolygon(outline);
    for (Point Eyes::*eye : {&Eyes::left, &Eyes::right})
      painter.drawEllipse(positionOf(*eyes_.*eye), kEyeHandleRadius, kEyeHandleRadius);
    if (hasFocus()) painter.drawEllipse(positionOf(*eyes_.*activeEye_), 0.5, 0.5);
  }
}

}  // namespace loupe
