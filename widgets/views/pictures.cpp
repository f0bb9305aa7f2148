#include "widgets/views/pictures.h"

#include <QPaintEngine>
#include <QPainter>

#include <fmt/format.h>

#include "widgets/controls/notice.h"
#include "widgets/plots/chart_colors.h"

namespace loupe {
namespace {

QList<QRgb> divergingColours() {
  QList<QRgb> colours;
  for (int level = 0; level < 256; ++level) colours << toQColor(mapColor(ColorMap::Diverging, level / 255.0)).rgb();
  return colours;
}

}  // namespace

QImage signedPicture(const Image& values, float limit) {
  static const QList<QRgb> colours = divergingColours();
  QImage picture = toQImage(values, {-limit, limit});
  picture.reinterpretAsFormat(QImage::Format_Indexed8);
  picture.setColorTable(colours);
  return picture.convertToFormat(QImage::Format_RGB32);
}

GreyRange fullRangeOf(const Image& image) {
  const float black = image.minCoeff();
  return {black, std::max(image.maxCoeff(), black + 1e-6F)};
}

QRectF fitInside(QSizeF picture, const QRectF& area) {
  QRectF inside(QPointF(), picture.scaled(area.size(), Qt::KeepAspectRatio));
  inside.moveCenter(area.center());
  return inside;
}

void drawSharp(QPainter& painter, const QRectF& target, const QImage& picture) {
  if (picture.isNull()) return;
  const bool shrinks = painter.deviceTransform().mapRect(target).width() < picture.width();
  // Viewers of vector files smooth whatever they enlarge, so give them little to enlarge.
  const int factor = painter.paintEngine()->type() == QPaintEngine::Raster ? 1 : std::max(1, 384 / picture.height());
  painter.save();
  painter.setRenderHint(QPainter::SmoothPixmapTransform, shrinks);
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setBrush(Qt::black);  // In PDF, a picture takes on the transparency of the brush.
  painter.setRenderHint(QPainter::LosslessImageRendering);
  painter.drawImage(target, picture.scaled(picture.size() * factor));
  painter.restore();
}

QPixmap thumbnail(const QImage& picture, int height, qreal pixelRatio) {
  const int pixels = qRound(height * pixelRatio);
  QPixmap icon = QPixmap::fromImage(
      picture.scaledToHeight(pixels, pixels < picture.height() ? Qt::SmoothTransformation : Qt::FastTransformation));
  icon.setDevicePixelRatio(pixelRatio);
  return icon;
}

QString shortName(const std::string& origin) { return QString::fromStdString(origin).section(u'/', -2); }

void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text) {
  painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip,
                   painter.fontMetrics().elidedText(typeset(text), Qt::ElideMiddle, qRound(box.width())));
}

std::string pixelsAsCsv(const Image& values) {
  std::string text;
  for (const auto& row : values.rowwise()) text += fmt::format("{}\n", fmt::join(row.begin(), row.end(), ","));
  return text;
}

}  // namespace loupe
