#include "core/io/import/options/import_options.h"

#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/text.h"

namespace loupe {
namespace {

/// One member of the JSON object.
struct OptionKey {
  const char* name;
  const char* allowed;
  Json (*get)(const ImportOptions&);
  void (*set)(ImportOptions&, const Json&);
};

template <auto Field>
OptionKey sizeKey(const char* name) {
  return {name, R"(a size such as "28x32")",
          [](const ImportOptions& options) { return options.*Field ? Json(toString(*(options.*Field))) : Json(); },
          [](ImportOptions& options, const Json& value) { options.*Field = parseSize(value.get<std::string>()); }};
}

template <auto Field>
OptionKey plainKey(const char* name, const char* allowed) {
  return {name, allowed, [](const ImportOptions& options) { return Json(options.*Field); },
          [](ImportOptions& options, const Json& value) { value.get_to(options.*Field); }};
}

template <auto Field>
OptionKey editKey(const char* name, const char* allowed) {
  return {name, allowed, [](const ImportOptions& options) { return Json(options.edits.*Field); },
          [](ImportOptions& options, const Json& value) { value.get_to(options.edits.*Field); }};
}

using EyeCoordinates = std::map<std::string, std::array<double, 4>>;

Json cropsToJson(const ImportOptions& options) {
  EyeCoordinates crops;
  for (const auto& [name, eyes] : options.edits.crops) {
    crops[name] = {eyes.left.x, eyes.left.y, eyes.right.x, eyes.right.y};
  }
  return crops;
}

void cropsFromJson(ImportOptions& options, const Json& value) {
  for (const auto& [name, at] : value.get<EyeCoordinates>()) {
    options.edits.crops[name] = {{at[0], at[1]}, {at[2], at[3]}};
  }
}

const std::vector<OptionKey>& optionKeys() {
  static const std::vector<OptionKey> keys = {
      sizeKey<&ImportOptions::size>("size"),
      sizeKey<&ImportOptions::storedSize>("stored-size"),
      plainKey<&ImportOptions::runLength>("run-length", "a whole number"),
      plainKey<&ImportOptions::eyes>("eyes", R"(an eye file, "auto" or "none")"),
      plainKey<&ImportOptions::refineCrops>("refine-crops", "true or false"),
      plainKey<&ImportOptions::naming>("naming", "a regular expression"),
      {"crops", "an object of image names and [x1, y1, x2, y2]", cropsToJson, cropsFromJson},
      editKey<&ImportEdits::labels>("labels", "an object of image names and subjects"),
      editKey<&ImportEdits::excluded>("excluded", "an array of image names"),
  };
  return keys;
}

const OptionKey& findOptionKey(const std::string& name) {
  std::vector<std::string> names;
  for (const OptionKey& key : optionKeys()) {
    if (key.name == name) return key;
    names.emplace_back(key.name);
  }
  throw InputError(fmt::format(R"("{}" is not an import setting; use {})", name, listAlternatives(names)));
}

}  // namespace

Json toJson(const ImportOptions& options) {
  Json object = Json::object();
  for (const OptionKey& key : optionKeys()) {
    if (Json value = key.get(options); value != key.get({})) object[key.name] = std::move(value);
  }
  return object;
}

ImportOptions importOptionsFromJson(const Json& object) {
  if (!object.is_object()) throw InputError(R"(import settings must be an object, such as {"size": "28x32"})");
  ImportOptions options;
  for (const auto& [name, value] : object.items()) {
    const OptionKey& key = findOptionKey(name);
    try {
      key.set(options, value);
    } catch (const std::exception&) {
      throw InputError(fmt::format(R"("{}" must be {})", name, key.allowed));
    }
  }
  return options;
}

std::vector<std::string> importFlagsOf(const ImportOptions& options) {
  ImportOptions plain = options;
  const Json edits = toJson(ImportOptions{.edits = std::exchange(plain.edits, {})});
  const Json settings = toJson(plain);
  std::vector<std::string> flags;
  for (const auto& [key, value] : settings.items()) {
    flags.push_back(fmt::format("--{}={}", key, value.is_string() ? value.get<std::string>() : value.dump()));
  }
  if (!edits.empty()) flags.push_back("--corrections=" + edits.dump(-1, ' ', false, Json::error_handler_t::replace));
  return flags;
}

}  // namespace loupe
