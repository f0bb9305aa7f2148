#pragma once

#include <QKeySequence>
#include <QString>

class QToolButton;

namespace loupe {

/// A flat button that shows a line icon; its object name is the icon's.
[[nodiscard]] QToolButton* iconButton(const QString& icon, const QString& tip);
/// The same, small enough to stand beside a control.
[[nodiscard]] QToolButton* smallButton(const QString& icon, const QString& tip);
/// A flat button with an icon, a label and a shortcut, which its tooltip names.
[[nodiscard]] QToolButton* textButton(const QString& icon, const QString& text, const QString& tip,
                                      const QKeySequence& key = {});

}  // namespace loupe
