#include "core/io/project/scene_json.h"

#include <QByteArray>
#include <QtEndian>
#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/project/perturbation_parameters.h"

namespace loupe {
namespace {

// Pixels are kept bit for bit, so that a project reopens to the same numbers.
Json pixelsToJson(const Image& image) {
  QByteArray bytes(image.size() * qsizetype{sizeof(float)}, Qt::Uninitialized);
  qToLittleEndian<float>(image.data(), image.size(), bytes.data());
  return {{"size", toString(sizeOf(image))}, {"float32", bytes.toBase64().toStdString()}};
}

Image pixelsFromJson(const Json& object) {
  const Size size = parseSize(object.at("size").get<std::string>());
  const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(object.at("float32").get<std::string>()));
  if (bytes.size() != size.pixels() * qsizetype{sizeof(float)}) throw InputError("the outside probe lacks pixels");
  Image image(size.height, size.width);
  qFromLittleEndian<float>(bytes.data(), image.size(), image.data());
  if (!(image.abs() <= 2).all()) throw InputError("the outside probe has a pixel that is no grey level");
  return image;
}

Json listedToJson(const std::vector<Split>& splits) {
  Json array = Json::array();
  for (const Split& split : splits) {
    array.push_back({{"training", split.training}, {"probes", split.probes}, {"gallery", split.gallery}});
  }
  return array;
}

std::vector<Split> listedFromJson(const Json& array) {
  std::vector<Split> splits;
  for (const Json& split : array) {
    const auto faces = [&split](const char* key) {
      auto indices = split.at(key).get<FaceIndices>();
      if (!std::ranges::is_sorted(indices) || (!indices.empty() && indices.front() < 0)) {
        throw InputError(fmt::format("a listed split's {} must count upwards from 0", key));
      }
      return indices;
    };
    splits.push_back({faces("training"), faces("probes"), faces("gallery")});
  }
  return splits;
}

}  // namespace

void checkMembers(const Json& object, const std::vector<std::string>& keys) {
  if (!object.is_object()) throw InputError("an object is needed with keys such as " + listAlternatives(keys));
  for (const auto& member : object.items()) {
    if (std::ranges::count(keys, member.key()) > 0) continue;
    throw InputError(fmt::format(R"(there is no key "{}"; use {})", member.key(), listAlternatives(keys)));
  }
}

std::string textOf(const Json& object, const std::string& key, const std::string& otherwise) {
  const Json value = object.value(key, Json(otherwise));
  if (!value.is_string()) throw InputError(fmt::format(R"("{}" must be text in quotes)", key));
  return value;
}

Json toJson(Setup setup) {
  Json object = {{"split", toJson(parametersOf(setup.split))},
                 {"settings", toJson(parametersOf(setup.settings))},
                 {"probe", setup.probe},
                 {"perturbation", toJson(parametersOf(setup.perturbation))},
                 {"occluder", maskText(setup.perturbation.occluder.mask)},
                 {"occluder-seed", std::to_string(setup.perturbation.occluder.seed)},
                 {"view", toJson(parametersOf(setup.view))}};
  if (!setup.split.file.empty()) object["split-file"] = setup.split.file;
  if (!setup.split.listed.empty()) object["listed-splits"] = listedToJson(setup.split.listed);
  if (setup.outsideProbe) {
    object["outside-probe"] = pixelsToJson(setup.outsideProbe->image);
    object["outside-probe"]["name"] = setup.outsideProbe->origin;
  }
  return object;
}

Setup setupFromJson(const Json& object) {
  checkMembers(object, {"split", "split-file", "listed-splits", "settings", "probe", "outside-probe", "perturbation",
                        "occluder", "occluder-seed", "view"});
  Setup setup;
  setFromJson(parametersOf(setup.split), object.value("split", Json::object()));
  setup.split.file = textOf(object, "split-file");
  setup.split.listed = listedFromJson(object.value("listed-splits", Json::array()));
  setFromJson(parametersOf(setup.settings), object.value("settings", Json::object()));
  Parameter({"probe", "", ""}, setup.probe, {0, 1e9}).set(object.value("probe", 0.0));
  if (const auto outside = object.find("outside-probe"); outside != object.end()) {
    setup.outsideProbe = std::make_shared<const Face>(Face{pixelsFromJson(*outside), -1, textOf(*outside, "name")});
  }
  setFromJson(parametersOf(setup.perturbation), object.value("perturbation", Json::object()));
  Occluder& occluder = setup.perturbation.occluder;
  occluder.mask = parseMask(textOf(object, "occluder"));
  bool isSeed = false;
  occluder.seed = QByteArray::fromStdString(textOf(object, "occluder-seed", "0")).toULongLong(&isSeed);
  if (!isSeed) throw InputError("occluder-seed must be a whole number");
  setFromJson(parametersOf(setup.view), object.value("view", Json::object()));
  return setup;
}

Json toJson(const std::vector<Scene>& scenes) {
  Json array = Json::array();
  for (const Scene& scene : scenes) {
    array.push_back({{"caption", scene.caption},
                     {"page", scene.page},
                     {"controls", scene.controls},
                     {"setup", toJson(scene.setup)}});
  }
  return array;
}

std::vector<Scene> scenesFromJson(const Json& array) {
  if (!array.is_array()) throw InputError("scenes must be an array");
  std::vector<Scene> scenes;
  for (const Json& object : array) {
    checkMembers(object, {"caption", "page", "controls", "setup"});
    scenes.push_back({textOf(object, "caption"), textOf(object, "page", Scene{}.page),
                      object.value("controls", Scene{}.controls),
                      setupFromJson(object.value("setup", Json::object()))});
  }
  return scenes;
}

}  // namespace loupe
