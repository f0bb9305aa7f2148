#pragma once

#include <QMainWindow>

#include "widgets/project/model_saver.h"
#include "widgets/project/project_control.h"
#include "widgets/scenes/scene_player.h"
#include "widgets/shell/page_stack.h"
#include "widgets/shell/presenter.h"

namespace loupe {

class SceneBar;
class SweepDialog;

/// Puts the parts of the window together.
class MainWindow : public QMainWindow {
 public:
  explicit MainWindow(Document document = startingDocument());
  ~MainWindow() override;

  /// Shows the window, maximised if the screen has no room for it and its frame.
  void showOnScreen();

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] PageStack& pages() { return *pages_; }
  [[nodiscard]] ProjectControl& project() { return project_; }
  [[nodiscard]] ModelSaver& modelSaver() { return modelSaver_; }
  [[nodiscard]] ScenePlayer& player() { return player_; }
  [[nodiscard]] SceneBar& sceneBar() { return *sceneBar_; }
  [[nodiscard]] Presenter& presenter() { return presenter_; }
  [[nodiscard]] SweepDialog& sweepDialog();

 protected:
  void customEvent(QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  Session session_;
  PageStack* pages_;
  Banner* problem_;
  Banner* projectNews_;
  ProjectControl project_;
  ModelSaver modelSaver_;
  ScenePlayer player_;
  SceneBar* sceneBar_;
  Presenter presenter_;
  SweepDialog* sweepDialog_ = nullptr;
  bool mayClose_ = false;
};

}  // namespace loupe
