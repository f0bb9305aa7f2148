#include "core/io/project/project_file.h"

#include <QString>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/io/experiment/json_text.h"
#include "core/io/files.h"
#include "core/io/project/scene_json.h"

namespace loupe {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kProjectFormat = "faceloupe-project";
constexpr int kProjectVersion = 1;
constexpr std::uintmax_t kLargestProject = 128 << 20;

fs::path folderOf(const fs::path& project) { return fs::absolute(project).lexically_normal().parent_path(); }

/// Both ways, since a project may move with its data or without.
Json placeToJson(const fs::path& path, const fs::path& folder) {
  const fs::path absolute = fs::absolute(path).lexically_normal();
  return {{"relative", absolute.lexically_relative(folder).string()}, {"absolute", absolute.string()}};
}

fs::path placeFromJson(const Json& place, const fs::path& folder) {
  if (!place.contains("relative")) throw InputError(R"(a file's place is written as {"relative": "PATH"})");
  const fs::path beside = (folder / textOf(place, "relative")).lexically_normal();
  const fs::path outright = textOf(place, "absolute");
  std::error_code unreadable;
  return !exists(beside, unreadable) && exists(outright, unreadable) ? outright : beside;
}

Json projectToJson(const Project& project, const fs::path& folder) {
  const Document& document = project.document;
  Json object = {{"format", kProjectFormat},
                 {"version", kProjectVersion},
                 {"dataset", document.source == kDemoSource ? Json(kDemoSource) : placeToJson(document.source, folder)},
                 {"dataset-hash", project.datasetHash},
                 {"import", toJson(document.import)}};
  if (document.import.hasEyeFile()) {
    object["import"].erase("eyes");
    object["eye-file"] = placeToJson(document.import.eyes, folder);
  }
  object["page"] = project.page;
  object["setup"] = toJson(document.setup);
  object["scenes"] = toJson(document.scenes);
  object["experiment"] = document.experiment;
  object["runs"] = Json::array();
  for (const fs::path& run : document.runs) object["runs"].push_back(placeToJson(run, folder));
  if (!project.unsavedWorkOf.empty()) object["unsaved-work-of"] = project.unsavedWorkOf.string();
  return object;
}

void checkProjectFormat(const Json& object) {
  if (!object.is_object() || textOf(object, "format") != kProjectFormat) {
    throw InputError("is not a Faceloupe project");
  }
  const Json& version = object.at("version");
  if (!version.is_number()) throw InputError("its version must be a number");
  if (version > kProjectVersion) {
    throw InputError(fmt::format("was saved by a newer Faceloupe, in format {}; this one reads up to format {}",
                                 version.dump(), kProjectVersion));
  }
  checkMembers(object, {"format", "version", "dataset", "dataset-hash", "import", "eye-file", "page", "setup", "scenes",
                        "experiment", "runs", "unsaved-work-of"});
}

Project projectFromJson(const Json& object, const fs::path& folder) {
  checkProjectFormat(object);
  Document document;
  if (object.at("dataset") != kDemoSource) document.source = placeFromJson(object.at("dataset"), folder);
  document.import = importOptionsFromJson(object.value("import", Json::object()));
  if (object.contains("eye-file")) document.import.eyes = placeFromJson(object.at("eye-file"), folder);
  document.setup = setupFromJson(object.value("setup", Json::object()));
  document.scenes = scenesFromJson(object.value("scenes", Json::array()));
  document.experiment = textOf(object, "experiment");
  for (const Json& run : object.value("runs", Json::array())) document.runs.push_back(placeFromJson(run, folder));
  return {std::move(document), textOf(object, "dataset-hash"), textOf(object, "page", Project{}.page),
          textOf(object, "unsaved-work-of")};
}

}  // namespace

bool isProjectFile(const fs::path& path) {
  return QString::fromStdString(path.extension()).toLower().toStdString() == kProjectExtension;
}

void saveProject(const fs::path& path, const Project& project) {
  saveFile(path, compactText(projectToJson(project, folderOf(path))));
}

Project loadProject(const fs::path& path) {
  const std::string text = readFile(path, kLargestProject);
  try {
    return projectFromJson(parseWrittenJson(text), folderOf(path));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw InputError(fmt::format("{}: is damaged: {}", path.string(), cause.substr(cause.find("] ") + 2)));
  }
}

}  // namespace loupe
