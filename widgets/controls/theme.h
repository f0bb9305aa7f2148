#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>

class QWidget;

namespace loupe {

enum class Theme { System, Light, Dark };

/// Sets the style and the palette of the whole application.
void applyTheme(Theme theme);

/// The light theme's, in which pictures are exported.
[[nodiscard]] QPalette paperPalette();

/// Colours with a meaning, from Okabe and Ito's set, which colour-blind readers tell apart.
enum class Ink { Right, Wrong, Warning, Applied, Estimated, Muted, Rule };
/// The shade that reads well on the widget's background.
[[nodiscard]] QColor inkOf(Ink ink, const QWidget& widget);

/// A line icon from resources/icons, in the text colour of whichever palette is in use.
[[nodiscard]] QIcon lineIcon(const QString& name);

}  // namespace loupe
