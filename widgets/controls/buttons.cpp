#include "widgets/controls/buttons.h"

#include <QEvent>
#include <QToolButton>

#include "widgets/controls/theme.h"

namespace loupe {
namespace {

/// Qt's buttons act a tenth of a second after their shortcut, and ignore the key meanwhile.
class PromptButton : public QToolButton {
 protected:
  bool event(QEvent* event) override {
    if (event->type() != QEvent::Shortcut) return QToolButton::event(event);
    click();
    return true;
  }
};

}  // namespace

QToolButton* iconButton(const QString& icon, const QString& tip) {
  auto* button = new PromptButton;
  button->setObjectName(icon);
  button->setIcon(lineIcon(icon));
  button->setIconSize({18, 18});
  button->setToolTip(tip);
  button->setAccessibleName(tip);
  button->setAutoRaise(true);
  return button;
}

QToolButton* smallButton(const QString& icon, const QString& tip) {
  QToolButton* button = iconButton(icon, tip);
  button->setIconSize({14, 14});
  button->setFixedSize(18, 20);
  return button;
}

QToolButton* textButton(const QString& icon, const QString& text, const QString& tip, const QKeySequence& key) {
  QToolButton* button = iconButton(icon, tip);
  button->setText(text);
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  button->setIconSize({14, 14});
  button->setShortcut(key);
  if (!key.isEmpty()) button->setToolTip(QStringLiteral("%1 (%2)").arg(tip, key.toString()));
  return button;
}

}  // namespace loupe
