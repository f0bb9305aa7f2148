#include "widgets/shell/page_stack.h"

#include <QActionGroup>
#include <QLayout>
#include <QToolBar>

#include "widgets/controls/page.h"
#include "widgets/controls/theme.h"
#include "widgets/shell/pages.h"

namespace loupe {

PageStack::PageStack(Session& session) : session_(session), actions_(new QActionGroup(this)) {
  for (const PageEntry& entry : pageEntries()) {
    QAction* action = actions_->addAction(lineIcon(entry.name), entry.title);
    action->setCheckable(true);
    action->setShortcut(QKeySequence(QStringLiteral("Ctrl+%1").arg(actions_->actions().size())));
    action->setToolTip(QStringLiteral("%1 (%2)").arg(entry.title, action->shortcut().toString()));
    connect(action, &QAction::triggered, this, [this, &entry] { showPage(entry.name); });
  }
  connect(&session, &Session::pageRequested, this, &PageStack::showPage);
  showPage(QStringLiteral("inspect"));
}

void PageStack::showPage(const QString& name) {
  const auto entry = std::ranges::find(pageEntries(), name, &PageEntry::name);
  if (entry == pageEntries().end()) return;
  Page*& shown = pages_[name];
  if (shown == nullptr) {
    shown = entry->make(session_);
    shown->setObjectName(name);
    addWidget(shown);
  }
  actions_->actions().at(entry - pageEntries().begin())->setChecked(true);
  setCurrentWidget(shown);
}

Page& PageStack::page() const { return *static_cast<Page*>(currentWidget()); }

QList<QAction*> PageStack::pageActions() const { return actions_->actions(); }

QToolBar* PageStack::makePageList() const {
  auto* list = new QToolBar(tr("Pages"));
  list->setObjectName(QStringLiteral("pageList"));
  list->setMovable(false);
  list->setIconSize({24, 24});
  list->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
  list->toggleViewAction()->setVisible(false);
  list->layout()->setContentsMargins(5, 5, 5, 5);
  list->layout()->setSpacing(12);
  list->addActions(pageActions());
  int widest = 0;
  for (const QAction* action : pageActions())
    widest = std::max(widest, fontMetrics().horizontalAdvance(action->text()));
  const QSize button(widest + 12, fontMetrics().height() + 36);
  for (QAction* action : pageActions()) list->widgetForAction(action)->setFixedSize(button);
  return list;
}

}  // namespace loupe
