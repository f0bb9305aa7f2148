#pragma once

#include <QMenu>

#include "widgets/controls/file_dialogs.h"

namespace loupe {

void rememberRecentFile(const std::filesystem::path& file);

/// A menu of the files last opened or saved, newest first, in any window.
[[nodiscard]] QMenu* makeRecentMenu(QWidget* parent, PathCallback open);

}  // namespace loupe
