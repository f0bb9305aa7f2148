#pragma once

#include <QObject>
#include <QPointer>

class QAction;
class QMainWindow;

namespace loupe {

class Page;
class PageStack;
class ScenePlayer;

/// Presenter mode: full screen, large type, and only the controls that the scene chose.
class Presenter : public QObject {
 public:
  Presenter(QMainWindow& window, PageStack& pages, ScenePlayer& player);
  ~Presenter() override;

  /// Checked while presenting.
  [[nodiscard]] QAction* action() const { return toggle_; }

 private:
  void setPresenting(bool on);
  void chooseControls();

  QMainWindow& window_;
  PageStack& pages_;
  ScenePlayer& player_;
  QAction* toggle_;
  QAction* leave_;
  QPointer<Page> reduced_;
  qreal usualPointSize_;
};

}  // namespace loupe
