#include "widgets/scenes/scene_player.h"

namespace loupe {

ScenePlayer::ScenePlayer(Session& session) : session_(session) {
  connect(&session, &Session::documentChanged, this, &ScenePlayer::changed);
  connect(&session, &Session::documentReplaced, this, &ScenePlayer::forgetLesson);
}

void ScenePlayer::show(int position) {
  if (position < 0 || position >= std::ssize(scenes())) return;
  position_ = position;
  const Scene shown = *scene();
  const int height = session_.loaded() ? session_.loaded()->dataset().size().height : 32;
  // However many scenes are stepped through, one undo returns to the work before them.
  session_.adjust(tr("Show scene"), [&](Document& document) {
    document.setup = lesson_ ? adaptLesson(shown.setup, document.setup, height) : shown.setup;
  });
  asShown_ = session_.setup();
  emit session_.pageRequested(QString::fromStdString(shown.page));
  emit changed();
}

void ScenePlayer::openLesson(Lesson lesson) {
  if (!lesson_) beforeLesson_ = session_.setup();
  lesson_ = std::move(lesson);
  show(0);
}

void ScenePlayer::closeLesson() {
  if (!lesson_) return;
  forgetLesson();
  session_.edit(tr("Close lesson"), [this](Document& document) {
    // The dataset may have changed meanwhile, and the split and the probe with it.
    beforeLesson_.split = document.setup.split;
    beforeLesson_.probe = document.setup.probe;
    document.setup = beforeLesson_;
  });
}

void ScenePlayer::closeUntouchedLesson() {
  if (session_.setup() == asShown_) closeLesson();
}

void ScenePlayer::forgetLesson() {
  lesson_.reset();
  position_ = -1;
  emit changed();
}

void ScenePlayer::add(const Scene& scene) {
  const bool follows = hasOwnScene();
  lesson_.reset();
  position_ = follows ? position() + 1 : static_cast<int>(scenes().size());
  session_.edit(tr("Add scene"),
                [&](Document& document) { document.scenes.insert(document.scenes.begin() + position_, scene); });
}

void ScenePlayer::replace(const Scene& scene) {
  if (hasOwnScene()) session_.edit(tr("Edit scene"), [&](Document& document) { document.scenes[position()] = scene; });
}

void ScenePlayer::remove() {
  if (!hasOwnScene()) return;
  const int removed = std::exchange(position_, -1);
  const int last = static_cast<int>(scenes().size()) - 1;
  session_.edit(tr("Remove scene"),
                [&](Document& document) { document.scenes.erase(document.scenes.begin() + std::min(removed, last)); });
}

void ScenePlayer::move(int by) {
  const int from = position();
  if (!hasOwnScene() || from + by < 0 || from + by >= std::ssize(scenes())) return;
  position_ = from + by;
  session_.edit(tr("Move scene"),
                [&](Document& document) { std::swap(document.scenes[from], document.scenes[position_]); });
  emit changed();
}

}  // namespace loupe
