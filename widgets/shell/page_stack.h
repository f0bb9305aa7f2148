#pragma once

#include <QStackedWidget>
#include <map>

class QActionGroup;
class QToolBar;

namespace loupe {

class Page;
class Session;

/// The pages, each made when it is first shown, and the list that switches between them.
class PageStack : public QStackedWidget {
  Q_OBJECT

 public:
  explicit PageStack(Session& session);

  /// An unknown name is ignored.
  void showPage(const QString& name);
  [[nodiscard]] Page& page() const;
  [[nodiscard]] QString pageName() const { return currentWidget()->objectName(); }

  /// One for each page.
  [[nodiscard]] QList<QAction*> pageActions() const;
  [[nodiscard]] QToolBar* makePageList() const;

 private:
  Session& session_;
  QActionGroup* actions_;
  std::map<QString, Page*> pages_;
};

}  // namespace loupe
