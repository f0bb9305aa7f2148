#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <stdexcept>

#include "widgets/controls/banner.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/page.h"
#include "widgets/shell/main_window.h"

namespace loupe::testing {

/// A main window, and the things that a user does to it. What cannot be done throws, which fails a test.
class WindowDriver {
 public:
  /// Shows a new window, and waits for its results.
  void open(Document document = {}) {
    window_.reset();
    window_ = std::make_unique<MainWindow>(std::move(document));
    window_->show();
    require(QTest::qWaitForWindowActive(window_.get()), "the window did not open");
    settle();
  }
  void destroyWindow() { window_.reset(); }

  [[nodiscard]] MainWindow& window() const { return *window_; }
  [[nodiscard]] Session& session() const { return window_->session(); }
  [[nodiscard]] Page& page() const { return window_->pages().page(); }
  /// What the window's banners say.
  [[nodiscard]] std::string problems() const {
    QString text;
    for (const QWidget* part : window_->findChildren<QWidget*>()) {
      if (const auto* banner = dynamic_cast<const Banner*>(part)) text += banner->text();
    }
    return text.toStdString();
  }

  static void waitFor(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(std::chrono::minutes(5));
    while (!done()) {
      require(!deadline.hasExpired(), "waited in vain");
      QTest::qWait(1);
    }
  }
  /// Waits until every job has ended and the page shows its results.
  void settle() const {
    int quietRounds = 0;
    waitFor([&] {
      quietRounds = session().jobs().anyBusy() ? 0 : quietRounds + 1;
      return quietRounds > 3;
    });
  }
  void showPage(const QString& name) const {
    window_->pages().showPage(name);
    settle();
  }

  /// The widget with this object name, or the first of its kind, on the present page or else in the window.
  template <typename Widget = QWidget>
  [[nodiscard]] Widget& find(const QString& name = {}) const {
    for (const QWidget* root : std::initializer_list<const QWidget*>{&page(), window_.get()}) {
      for (QWidget* candidate : root->findChildren<QWidget*>(name)) {
        if (auto* found = dynamic_cast<Widget*>(candidate)) return *found;
      }
    }
    throw std::runtime_error("there is no widget " + name.toStdString());
  }

  /// Clicks the visible button with this text or object name.
  void click(const QString& name) const {
    for (QAbstractButton* button : window_->findChildren<QAbstractButton*>()) {
      if (button->isVisible() && (button->objectName() == name || button->text().remove(u'&') == name)) {
        return QTest::mouseClick(button, Qt::LeftButton);
      }
    }
    throw std::runtime_error("there is no button " + name.toStdString());
  }
  /// Chooses the item with this text from the window's menus, or from a widget's context menu.
  void choose(const QString& text, const QWidget* within = nullptr) const {
    for (QAction* action : (within != nullptr ? within : window_.get())->findChildren<QAction*>()) {
      if (action->isEnabled() && action->text().remove(u'&') == text) return action->trigger();
    }
    throw std::runtime_error("there is no menu item " + text.toStdString());
  }
  /// Types a number into the setting with this key, or picks the choice with this name.
  void set(const QString& key, const QString& value) const {
    const auto& row = find<ParameterRow>(key);
    if (auto* choice = row.findChild<QComboBox*>()) {
      require(choice->findData(value) >= 0, "there is no such choice");
      choice->setCurrentIndex(choice->findData(value));
      return emit choice->activated(choice->currentIndex());
    }
    auto* number = row.findChild<QDoubleSpinBox*>();
    number->selectAll();
    QTest::keyClicks(number, value);
    QTest::keyClick(number, Qt::Key_Return);
  }
  /// Picks the item that starts with this text from a combo box that is no setting.
  void pick(const QString& box, const QString& text) const {
    auto& choice = find<QComboBox>(box);
    choice.setCurrentIndex(choice.findText(text, Qt::MatchStartsWith));
    require(choice.currentIndex() >= 0, "there is no such item");
    emit choice.activated(choice.currentIndex());
    settle();
  }
  void clickItem(QAbstractItemView& view, int row, int column = 0) const {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, column)).center());
    settle();
  }
  /// Presses a key wherever the focus is.
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
    QTest::keyClick(window_->windowHandle(), key, modifiers);
  }

  static void moveHeld(QWidget& widget, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(&widget, &move);
  }
  static void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
    for (const double share : {0.25, 0.5, 0.75, 1.0}) moveHeld(widget, from + share * QPointF(to - from), modifiers);
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
  }
  /// Drops a file on the middle of a widget.
  void drop(const std::filesystem::path& file, const QWidget& on) const {
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(toQString(file))});
    const QPoint at = on.mapTo(window_.get(), on.rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent event(at, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &event);
  }
  /// Types a path into the open file dialog, and accepts it.
  void answerFileDialog(const std::filesystem::path& file) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    require(dialog != nullptr, "no file dialog is open");
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(toQString(file));
    static_cast<QDialog*>(dialog)->accept();
    regainFocus();
  }
  /// As a window manager would see to, after a dialog.
  void regainFocus() const {
    window_->activateWindow();
    QTest::qWait(1);
  }

 private:
  static void require(bool condition, const char* otherwise) {
    if (!condition) throw std::runtime_error(otherwise);
  }

  std::unique_ptr<MainWindow> window_;
};

}  // namespace loupe::testing
