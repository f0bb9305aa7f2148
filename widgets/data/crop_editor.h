#pragma once

#include <optional>

#include "core/io/import/cropping/crop.h"
#include "widgets/views/image_view.h"

namespace loupe {

/// A photo with its eyes and its crop. Two clicks set the eyes; each can then be dragged, or moved with the arrow keys.
class CropEditor : public ImageView {
  Q_OBJECT

 public:
  CropEditor();

  /// Null shows nothing.
  void setPhoto(std::shared_ptr<const Photo> photo);
  /// The eyes in the photo, if known, and the size and framing of the crop that follows from them.
  void setCrop(std::optional<Eyes> eyes, Size size, const Eyes& framing);

  [[nodiscard]] const std::optional<Eyes>& eyes() const { return eyes_; }
  /// What the eyes crop at present; empty without them.
  [[nodiscard]] Image crop() const;
  /// Where a point of the photo, from its top left pixel, is drawn.
  [[nodiscard]] QPointF positionOf(Point inPhoto) const;

 signals:
  /// At every step of a drag.
  void eyesMoved();
  /// When the user is done, and a crop can be cut by them.
  void eyesSet(const loupe::Eyes& eyes);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] Point pointAt(QPointF position) const;
  [[nodiscard]] double reduction() const;
  void moveEyes(const Eyes& eyes);
  void finish();
  void drawCrop(QPainter& painter) const;

  std::shared_ptr<const Photo> photo_;
  std::optional<Eyes> eyes_;
  Size size_;
  Eyes framing_;
  std::optional<Point> firstClick_;
  Point Eyes::*activeEye_ = &Eyes::left;
  bool dragging_ = false;
  bool moved_ = false;  // Since the last eyesSet.
};

}  // namespace loupe
