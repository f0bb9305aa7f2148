#pragma once

#include <QString>

class QToolButton;

namespace loupe {

/// A flat button that shows a line icon; its object name is the icon's.
[[nodiscard]] QToolButton* iconButton(const QString& icon, const QString& tip);
/// The same, small enough to stand beside a control.
[[nodiscard]] QToolButton* smallButton(const QString& icon, const QString& tip);

}  // namespace loupe
