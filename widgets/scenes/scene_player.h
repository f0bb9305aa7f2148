#pragma once

#include <optional>

#include "widgets/scenes/lessons.h"
#include "widgets/session/session.h"

namespace loupe {

/// Steps through the project's scenes or, while one is open, a lesson's; and edits the project's.
class ScenePlayer : public QObject {
  Q_OBJECT

 public:
  explicit ScenePlayer(Session& session);

  [[nodiscard]] const std::vector<Scene>& scenes() const {
    return lesson_ ? lesson_->scenes : session_.document().scenes;
  }
  [[nodiscard]] const std::optional<Lesson>& lesson() const { return lesson_; }
  /// Of the scene last shown; -1 before the first.
  [[nodiscard]] int position() const { return std::min(position_, static_cast<int>(scenes().size()) - 1); }
  /// Null before the first.
  [[nodiscard]] const Scene* scene() const { return position() < 0 ? nullptr : &scenes()[position()]; }

  /// A position that does not exist is ignored.
  void show(int position);
  void openLesson(Lesson lesson);
  /// Brings back the settings and the perturbation from before the lesson.
  void closeLesson();
  /// Does so unless the user has changed what the lesson's scene shows, which may be work to keep.
  void closeUntouchedLesson();

  /// After the present one, and out of any lesson.
  void add(const Scene& scene);
  void replace(const Scene& scene);
  void remove();
  /// Swaps the present scene with the one `by` places on.
  void move(int by);

 signals:
  void changed();

 private:
  void forgetLesson();
  [[nodiscard]] bool hasOwnScene() const { return !lesson_ && scene() != nullptr; }

  Session& session_;
  std::optional<Lesson> lesson_;
  Setup beforeLesson_;
  Setup asShown_;
  int position_ = -1;
};

}  // namespace loupe
