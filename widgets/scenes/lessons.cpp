#include "widgets/scenes/lessons.h"

#include <QDir>

#include <nlohmann/json.hpp>

#include "core/io/files.h"
#include "core/io/project/scene_json.h"

namespace loupe {
namespace {

Json lessonJson(const QString& file) { return Json::parse(readFile(file.toStdString(), 1 << 20)); }

}  // namespace

QStringList lessonFiles() {
  QStringList files;
  for (const QFileInfo& file : QDir(QStringLiteral(":/lessons")).entryInfoList()) files << file.filePath();
  return files;
}

QString lessonTitle(const QString& file) {
  return QString::fromStdString(lessonJson(file).at("title").get<std::string>());
}

Lesson readLesson(const QString& file) { return {lessonTitle(file), scenesFromJson(lessonJson(file).at("scenes"))}; }

Setup adaptLesson(Setup lesson, const Setup& present, int height) {
  lesson.split = present.split;
  lesson.probe = present.probe;
  lesson.perturbation.pose.tx *= height / 32.0;
  lesson.perturbation.pose.ty *= height / 32.0;
  return lesson;
}

}  // namespace loupe
