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

QString plainTip(const QString& text) { return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal); }

}  // namespace loupe
