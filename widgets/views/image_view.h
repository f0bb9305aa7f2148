#pragma once

#include <QWidget>
#include <memory>
#include <optional>

#include "core/image/pose.h"
#include "widgets/views/picture_export.h"
#include "widgets/views/pictures.h"

namespace loupe {

/// The zoom and the pixel under the pointer, which the views of a group share.
class ViewLink : public QObject {
  Q_OBJECT

 public:
  double zoom = 1;
  QPointF focus = {0.5, 0.5};  ///< The point that zooming keeps in place, as a share of the width and height.
  std::optional<QPoint> pixel;

 signals:
  void changed();
};

/// One image with sharp pixels, a title above and a caption below. The wheel, + and − zoom, the caption gives way to
/// the value under the pointer, and the context menu exports the picture and its numbers.
class ImageView : public QWidget {
 public:
  using Overlay = std::function<void(QPainter&, const ImageView&)>;

  explicit ImageView(const QString& title = {}, std::shared_ptr<ViewLink> link = std::make_shared<ViewLink>());

  void setImage(const Image& image, GreyRange range = {});
  /// In the colours of signedPicture, with a colour bar for a caption.
  void setSigned(const Image& values, float limit);
  /// Any picture, with the values that stand behind its pixels.
  void setPicture(QImage picture, Image values);
  void setTitle(const QString& title);
  void setCaption(const QString& caption);
  /// Takes the caption's place on the screen, but not in an exported picture.
  void setHint(const QString& hint);
  /// Drawn over the image, in the widget's coordinates.
  void setOverlay(Overlay overlay);

  [[nodiscard]] const Image& values() const { return values_; }
  [[nodiscard]] const ViewLink& link() const { return *link_; }
  /// Where the image is shown; zoomed, it is cut off there.
  [[nodiscard]] QRectF frame() const;
  /// Between the widget's coordinates and pixels from the image's centre.
  [[nodiscard]] QPointF toWidget(Point point) const;
  [[nodiscard]] Point toImage(QPointF position) const;
  /// The text below the image.
  [[nodiscard]] QString readOut() const;

  [[nodiscard]] QSize sizeHint() const override { return {136, 136 + 2 * lineHeight()}; }
  [[nodiscard]] QSize minimumSizeHint() const override { return {48, 48 + 2 * lineHeight()}; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 4; }
  [[nodiscard]] QRectF zoomedFrame() const;
  [[nodiscard]] std::optional<QPoint> pointedPixel() const;
  [[nodiscard]] Artwork imageAlone() const;
  void zoomBy(double steps, QPointF about);
  void paintZoom(QPainter& painter) const;
  void paintColourBar(QPainter& painter, const QRectF& line) const;

  std::shared_ptr<ViewLink> link_;
  QString title_;
  QString caption_;
  QString hint_;
  QImage picture_;
  Image values_;
  float signedLimit_ = 0;
  Overlay overlay_;
};

}  // namespace loupe
