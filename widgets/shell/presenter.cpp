#include "widgets/shell/presenter.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

#include "widgets/controls/page.h"
#include "widgets/controls/theme.h"
#include "widgets/scenes/scene_player.h"
#include "widgets/shell/page_stack.h"

namespace loupe {
namespace {

void setPointSize(qreal size) {
  QFont font = QApplication::font();
  font.setPointSizeF(size);
  QApplication::setFont(font);
}

}  // namespace

Presenter::Presenter(QMainWindow& window, PageStack& pages, ScenePlayer& player)
    : window_(window),
      pages_(pages),
      player_(player),
      toggle_(window.addAction(lineIcon(QStringLiteral("present")), tr("Pre&senter Mode"), Qt::Key_F5)),
      leave_(window.addAction(tr("Leave Presenter Mode"), Qt::Key_Escape)),
      usualPointSize_(QApplication::font().pointSizeF()) {
  toggle_->setCheckable(true);
  toggle_->setIconVisibleInMenu(false);
  leave_->setEnabled(false);
  connect(toggle_, &QAction::toggled, this, &Presenter::setPresenting);
  connect(leave_, &QAction::triggered, toggle_, &QAction::toggle);
  connect(&player, &ScenePlayer::changed, this, &Presenter::chooseControls);
  connect(&pages, &PageStack::currentChanged, this, &Presenter::chooseControls);
}

Presenter::~Presenter() {
  if (toggle_->isChecked()) setPointSize(usualPointSize_);
}

void Presenter::setPresenting(bool on) {
  leave_->setEnabled(on);
  window_.menuBar()->setVisible(!on);
  window_.statusBar()->setVisible(!on);
  window_.findChild<QToolBar*>(QStringLiteral("pageList"))->setVisible(!on);
  window_.centralWidget()->setContentsMargins(0, 0, 0, on ? 6 : 0);
  window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, on));
  // Type of a fortieth of the screen's height reads from the back of a room.
  const qreal large = window_.screen()->size().height() / 40.0 * 72 / window_.logicalDpiY();
  setPointSize(on ? std::max(large, usualPointSize_) : usualPointSize_);
  if (on && player_.scene() == nullptr) player_.show(0);
  chooseControls();
  pages_.page().setFocus();
}

void Presenter::chooseControls() {
  Page* page = toggle_->isChecked() ? &pages_.page() : nullptr;
  if (reduced_ && reduced_ != page) reduced_->showOnly(std::nullopt);
  reduced_ = page;
  if (page == nullptr) return;
  const Scene* scene = player_.scene();
  const bool isOfPage = scene != nullptr && scene->page == pages_.pageName().toStdString();
  page->showOnly(isOfPage ? scene->controls : page->usualControls());
}

}  // namespace loupe
