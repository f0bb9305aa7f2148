#pragma once

#include <QColor>
#include <QPalette>

#include "core/chart/colors.h"

namespace loupe {

[[nodiscard]] inline QColor toQColor(Rgb color) { return {color.red, color.green, color.blue}; }

/// The colours of a chart: black on white by default, as on paper.
struct ChartColors {
  QColor paper = Qt::white;
  QColor ink = Qt::black;

  [[nodiscard]] static ChartColors of(const QPalette& palette) {
    return {palette.color(QPalette::Active, QPalette::Base), palette.color(QPalette::Active, QPalette::Text)};
  }

  /// From the paper's colour (0) to the ink's (1). Opaque, since not every reader of PDF and SVG blends.
  [[nodiscard]] QColor shade(float strength) const {
    const auto mix = [strength](float from, float to) { return from + strength * (to - from); };
    return QColor::fromRgbF(mix(paper.redF(), ink.redF()), mix(paper.greenF(), ink.greenF()),
                            mix(paper.blueF(), ink.blueF()));
  }

  /// categoryColor, lightened on a dark paper; or Series::kInk.
  [[nodiscard]] QColor category(int index) const {
    if (index < 0) return ink;
    const QColor color = toQColor(categoryColor(index));
    return paper.lightness() < ink.lightness() ? color.lighter(125) : color;
  }
  [[nodiscard]] QColor right() const { return category(2); }
  [[nodiscard]] QColor wrong() const { return category(1); }
};

}  // namespace loupe
