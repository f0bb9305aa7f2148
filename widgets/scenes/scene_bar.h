#pragma once

#include "widgets/scenes/scene_player.h"
#include "widgets/views/card.h"

class QLabel;
class QMenu;
class QToolButton;

namespace loupe {

class Page;

/// The present scene's caption, and the actions that step through scenes and edit them. Hidden while there are none.
class SceneBar : public QWidget {
 public:
  SceneBar(Session& session, ScenePlayer& player, std::function<Page&()> page);

  void addTo(QMenu& menu) const;
  /// Shows `action` as the bar's last button.
  QToolButton* addButton(QAction* action);
  [[nodiscard]] QAction* closeLessonAction() const { return closeLesson_; }

 private:
  void makeActions();
  void follow();
  [[nodiscard]] Scene presentState() const;

  Session& session_;
  ScenePlayer& player_;
  std::function<Page&()> page_;
  QLabel* place_;
  QLabel* caption_;
  QHBoxLayout* row_;
  QAction* previous_ = nullptr;
  QAction* next_ = nullptr;
  QAction* add_ = nullptr;
  QAction* closeLesson_ = nullptr;
  QList<QAction*> edits_;
  QToolButton* back_ = nullptr;
  QToolButton* forward_ = nullptr;
};

}  // namespace loupe
