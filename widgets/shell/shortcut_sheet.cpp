#include "widgets/shell/shortcut_sheet.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QHBoxLayout>
#include <QLabel>

#include "widgets/controls/page.h"

namespace loupe {
namespace {

QString sheetLine(const QString& keys, const QString& effect) {
  return QStringLiteral("<tr><td align=right><b>%1</b>&nbsp;&nbsp;</td><td>%2</td></tr>")
      .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
}

QString sheetHeading(const QString& title) {
  return QStringLiteral("<tr><td></td><td><h3>%1</h3></td></tr>").arg(title);
}

QString actionLines(const QWidget& window) {
  QString lines = sheetHeading(QWidget::tr("Everywhere"));
  for (const QAction* action : window.actions()) {
    // Undo and Redo change their text with the step.
    const QString name = action->objectName().isEmpty() ? action->iconText().remove(u'…') : action->objectName();
    if (!action->shortcut().isEmpty()) lines += sheetLine(action->shortcut().toString(QKeySequence::NativeText), name);
  }
  return lines;
}

QString inspectLines(const QWidget& window) {
  QString lines = sheetHeading(QWidget::tr("Inspect"));
  for (const auto& [keys, effect] : {std::pair{"Drag", "Shift the probe; its handles turn and scale it"},
                                     {"Shift+Drag", "Turn the probe"},
                                     {"Ctrl+Drag", "Scale the probe"},
                                     {"Arrows", "Nudge the probe by a quarter of a pixel"},
                                     {"Shift+Arrows", "Turn and scale the probe"}}) {
    lines += sheetLine(keys, effect);
  }
  const auto* page = window.findChild<Page*>(QStringLiteral("inspect"));
  for (const QAbstractButton* button : page->findChildren<QAbstractButton*>()) {
    if (!button->shortcut().isEmpty()) lines += sheetLine(button->shortcut().toString(), button->accessibleName());
  }
  return lines + sheetLine("Wheel, +, −", "Zoom all pictures") +
         sheetLine("Right click, Menu", "Copy or save a picture or plot");
}

}  // namespace

void showShortcutSheet(QWidget& window) {
  auto* sheet = new QDialog(&window);
  sheet->setObjectName(QStringLiteral("shortcutSheet"));
  sheet->setAttribute(Qt::WA_DeleteOnClose);
  sheet->setWindowTitle(QWidget::tr("Shortcuts"));
  auto* columns = new QHBoxLayout(sheet);
  columns->setContentsMargins(24, 16, 24, 20);
  columns->setSpacing(36);
  for (const QString& lines : {actionLines(window), inspectLines(window)}) {
    columns->addWidget(new QLabel("<table cellspacing=4>" + lines + "</table>"), 0, Qt::AlignTop);
  }
  sheet->show();
}

}  // namespace loupe
