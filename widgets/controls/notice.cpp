#include "widgets/controls/notice.h"

#include <QCoreApplication>
#include <QTextDocument>
#include <QWidget>

namespace loupe {
namespace {

void sendToMainWindow(QWidget* from, Notice&& notice) {
  while (from->parentWidget() != nullptr) from = from->parentWidget();
  QCoreApplication::sendEvent(from, &notice);
}

}  // namespace

void announce(QWidget* from, const QString& text) { sendToMainWindow(from, {text, false}); }
void complain(QWidget* from, const QString& text) { sendToMainWindow(from, {text, true}); }

bool attempt(QWidget* from, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    complain(from, QString::fromUtf8(error.what()));
    return false;
  }
}

QString typeset(QString text) { return text.replace(u'\u0302', QStringLiteral("\u200d\u0302")); }

QString plainTip(const QString& text) { return Qt::convertFromPlainText(typeset(text), Qt::WhiteSpaceNormal); }

}  // namespace loupe
