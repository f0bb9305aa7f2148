#pragma once

namespace loupe {

class MainWindow;

/// Fills the menu bar. Shortcuts also work while it is hidden.
void makeMenus(MainWindow& window);

/// Applies the theme that was last chosen in the View menu.
void applyChosenTheme();

}  // namespace loupe
