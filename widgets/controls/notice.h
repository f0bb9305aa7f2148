#pragma once

#include <QEvent>
#include <QString>
#include <functional>

class QWidget;

namespace loupe {

/// Carries a message from any widget to its main window.
class Notice : public QEvent {
 public:
  static constexpr auto kType = static_cast<Type>(User + 1);
  Notice(QString message, bool problem) : QEvent(kType), text(std::move(message)), isProblem(problem) {}

  QString text;
  bool isProblem;
};

/// Says in the status bar that something was done.
void announce(QWidget* from, const QString& text);
/// Shows a problem in the window's banner until it is dismissed.
void complain(QWidget* from, const QString& text);
/// Runs a quick action, and complains of what it throws. Returns whether it succeeded.
bool attempt(QWidget* from, const std::function<void()>& action);

/// Text that may hold x̂. With DejaVu Sans, Qt 6.4 sets the hat a line too high unless a joiner comes before it.
[[nodiscard]] QString typeset(QString text);

/// Text for a tooltip, which Qt would otherwise read as HTML if it looked like it.
[[nodiscard]] QString plainTip(const QString& text);

}  // namespace loupe
