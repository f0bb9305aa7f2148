#pragma once

class QWidget;

namespace loupe {

/// Lists the shortcuts of the window's actions and buttons, and the gestures on pictures. Returns at once.
void showShortcutSheet(QWidget& window);

}  // namespace loupe
