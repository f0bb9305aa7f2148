#pragma once

#include <QImage>
#include <QPixmap>
#include <string>

#include "core/io/qt_image.h"

class QPainter;

namespace loupe {

/// Signed values from -limit (blue) through 0 (near white) to +limit (red), even in lightness on both sides.
[[nodiscard]] QImage signedPicture(const Image& values, float limit);
/// The range from an image's least value to its greatest, for pictures such as basis vectors.
[[nodiscard]] GreyRange fullRangeOf(const Image& image);

/// The largest rectangle of the picture's proportions in the middle of `area`.
[[nodiscard]] QRectF fitInside(QSizeF picture, const QRectF& area);
/// Draws with square pixels, on a screen and in PDF or SVG alike.
void drawSharp(QPainter& painter, const QRectF& target, const QImage& picture);
/// A sharp icon that is `height` logical pixels high on a screen with this pixel ratio.
[[nodiscard]] QPixmap thumbnail(const QImage& picture, int height, qreal pixelRatio);

/// The last part of a face's origin, with its folder.
[[nodiscard]] QString shortName(const std::string& origin);

/// One line of text, shortened in the middle to fit the box.
void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text);

/// A line for each row of pixels.
[[nodiscard]] std::string pixelsAsCsv(const Image& values);

}  // namespace loupe
