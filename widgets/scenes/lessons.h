#pragma once

#include <QString>
#include <vector>

#include "core/io/project/document.h"

namespace loupe {

/// Scenes that are written for any dataset: distances in them are for faces 32 px high, and they name no face.
struct Lesson {
  QString title;
  std::vector<Scene> scenes;
};

/// The files of resources/lessons, in the order of their names.
[[nodiscard]] QStringList lessonFiles();
[[nodiscard]] QString lessonTitle(const QString& file);
[[nodiscard]] Lesson readLesson(const QString& file);

/// A lesson's setup on the user's own split and probe, for faces of this height.
[[nodiscard]] Setup adaptLesson(Setup lesson, const Setup& present, int height);

}  // namespace loupe
