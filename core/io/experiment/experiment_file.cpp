#include "core/io/experiment/experiment_file.h"

#include <QString>
#include <QTextStream>
#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/error_context.h"
#include "core/base/text.h"
#include "core/experiment/plots/plots.h"
#include "core/io/experiment/json_text.h"
#include "core/io/files.h"

namespace loupe {
namespace {

constexpr int kExperimentFormat = 1;
constexpr std::array kSourcePaths = {&ExperimentSource::dataset, &ExperimentSource::splitFile,
                                     &ExperimentSource::probeSet, &ExperimentSource::trainingSet};

void expectShape(bool holds, std::string_view shape) {
  if (!holds) throw InputError(fmt::format("must be {}", shape));
}

std::string valueText(const Json& value) {
  expectShape(value.is_primitive() && !value.is_null(), "a number, a word, true or false");
  if (value.is_number_float()) return fmt::format("{}", value.get<double>());  // 2.0 names the same row as 2.
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Json valueJson(const std::string& text) {
  const Json literal = Json::parse(text, nullptr, false);
  return (literal.is_number() || literal.is_boolean()) && valueText(literal) == text ? literal : Json(text);
}

/// Moves each field of a struct to or from a JSON object, so that the format is stated once.
class Fields {
 public:
  /// For writing.
  Fields() = default;
  /// For reading.
  explicit Fields(const Json& object) : object_(object), reading_(true) {
    expectShape(object.is_object(), "an object, in { }");
  }

  template <typename Value>
  void operator()(const char* key, Value& value) {
    keys_.emplace_back(key);
    if (!reading_) {
      if (value != Value{}) object_[key] = write(value);
    } else if (object_.contains(key)) {
      withContext(key, [&] { read(object_[key], value); });
      object_.erase(key);
    }
  }

  void operator()(const Parameter& parameter) {
    keys_.push_back(parameter.info().key);
    if (!reading_) object_[keys_.back()] = valueJson(parameter.text());
    if (!reading_ || !object_.contains(keys_.back())) return;
    parameter.set(withContext(keys_.back(), [&] { return valueText(object_[keys_.back()]); }));
    object_.erase(keys_.back());
  }

  /// Whatever keys remain are settings.
  void rest(Overrides& settings) {
    if (!reading_) return object_.update(write(settings));
    read(object_, settings);
    object_.clear();
  }

  /// Refuses keys that no field took.
  Json finish() {
    if (!reading_ || object_.empty()) return object_;
    throw InputError(fmt::format(R"(there is no key "{}"; use {})", object_.begin().key(), listAlternatives(keys_)));
  }

 private:
  static void read(const Json& json, std::string& text) { text = valueText(json); }
  static void read(const Json& json, double& number) {
    expectShape(json.is_number(), "a number");
    number = json;
  }
  static void read(const Json& json, int& number) {
    expectShape(json.is_number_integer() && json >= 0 && json <= std::numeric_limits<int>::max(), "a whole number");
    number = json;
  }
  static void read(const Json& json, Json& copy) { copy = json; }
  static void read(const Json& json, ImportOptions& options) { options = importOptionsFromJson(json); }
  static void read(const Json& json, Overrides& settings) {
    readMembers(json, [&](const std::string& key, const Json& value) { settings.emplace_back(key, valueText(value)); });
  }
  static void read(const Json& json, Sweep& sweep) {
    readMembers(json, [&](const std::string& key, const Json& value) {
      read(value, sweep.emplace_back(SweptSetting{key, {}}).values);
    });
  }
  template <typename Value>
  static void read(const Json& json, std::map<std::string, Value>& map) {
    readMembers(json, [&](const std::string& key, const Json& value) { read(value, map[key]); });
  }
  template <typename Item>
  static void read(const Json& json, std::vector<Item>& items) {
    expectShape(json.is_array(), "a list, in [ ]");
    for (const Json& item : json)
      withContext(fmt::format("item {}", items.size() + 1), [&] { read(item, items.emplace_back()); });
  }
  template <typename Struct>
  static void read(const Json& json, Struct& value) {
    Fields fields(json);
    fields.of(value);
    fields.finish();
  }
  template <typename ReadMember>
  static void readMembers(const Json& json, ReadMember readMember) {
    expectShape(json.is_object(), "an object, in { }");
    for (const auto& member : json.items())
      withContext(member.key(), [&] { readMember(member.key(), member.value()); });
  }

  static Json write(const ImportOptions& options) { return toJson(options); }
  static Json write(const Overrides& settings) {
    Json object = Json::object();
    for (const auto& [key, text] : settings) object[key] = valueJson(text);
    return object;
  }
  static Json write(const Sweep& sweep) {
    Json object = Json::object();
    for (const auto& [key, values] : sweep)
      std::ranges::transform(values, std::back_inserter(object[key] = Json::array()), valueJson);
    return object;
  }
  template <typename Value>
  static Json write(const Value& value) {
    if constexpr (std::is_convertible_v<Value, Json>) {
      return value;
    } else {
      Json list = Json::array();
      for (auto item : value) {
        Fields fields;
        fields.of(item);
        list.push_back(fields.finish());
      }
      return list;
    }
  }

  void of(Method& method) {
    (*this)("name", method.name);
    (*this)("baseline", method.baseline);
    rest(method.settings);
  }

  void of(Condition& condition) {
    (*this)("name", condition.name);
    (*this)("sweep", condition.sweep);
    rest(condition.settings);
  }

  void of(Publication& publication) {
    Fields& field = *this;
    field("source", publication.source);
    field("dataset", publication.dataset);
    field("subjects", publication.subjects);
    field("images", publication.images);
    field("settings", publication.settings);
    field("sweep", publication.sweep);
    field("values", publication.values);
    field("doubtful", publication.doubtful);
    field("doubt", publication.doubt);
  }

  Json object_ = Json::object();
  bool reading_ = false;
  std::vector<std::string> keys_;
};

void fieldsOf(ExperimentFile& file, Fields& field) {
  int format = kExperimentFormat;
  field("format", format);
  if (format > kExperimentFormat) {
    throw InputError(fmt::format("has format {}, which needs a newer Faceloupe; this one reads format {}", format,
                                 kExperimentFormat));
  }
  Experiment& experiment = file.experiment;
  field("title", experiment.title);
  field("dataset", file.source.dataset);
  field("import", file.source.import);
  field("split-file", file.source.splitFile);
  field("probe-set", file.source.probeSet);
  field("training-set", file.source.trainingSet);
  for (const Parameter& parameter : parametersOf(experiment)) field(parameter);
  field("settings", experiment.settings);
  field("conditions", experiment.conditions);
  field("sweep", experiment.sweep);
  field("methods", experiment.methods);
  field("baseline", experiment.baseline);
  field("plots", experiment.plots);
  field("stated", experiment.stated);
  field("assumed", experiment.assumed);
  field("published", experiment.published);
  field("version", file.version);
  field("data-hash", file.dataHash);
  Json forTheReader;  // A manifest spells out the settings of its first row.
  field("resolved", forTheReader);
}

template <typename Change>
void changePaths(ExperimentSource& source, Change change) {
  for (const auto field : kSourcePaths) {
    std::string& path = source.*field;
    if (!path.empty() && path != kDemoSource) path = change(path).string();
  }
  if (source.import.hasEyeFile()) source.import.eyes = change(source.import.eyes).string();
}

std::filesystem::path inFull(const std::filesystem::path& path) { return absolute(path).lexically_normal(); }

}  // namespace

ExperimentSource overlaid(ExperimentSource base, const ExperimentSource& given) {
  Json import = toJson(base.import);
  import.update(toJson(given.import));
  base.import = importOptionsFromJson(import);
  for (const auto path : kSourcePaths) {
    if (!(given.*path).empty()) base.*path = given.*path;
  }
  return base;
}

Json toJson(const ExperimentFile& file, const std::filesystem::path& folder) {
  ExperimentFile written = file;
  changePaths(written.source, [&folder](const std::filesystem::path& path) {
    const std::filesystem::path relative = folder.empty() ? "" : inFull(path).lexically_relative(inFull(folder));
    return relative.empty() || *relative.begin() == ".." ? inFull(path) : "." / relative;
  });
  Fields fields;
  fieldsOf(written, fields);
  return fields.finish();
}

ExperimentFile experimentFromJson(const Json& json, const std::filesystem::path& folder) {
  ExperimentFile file;
  Fields fields(json);
  fieldsOf(file, fields);
  fields.finish();
  checkExperiment(file.experiment);
  for (const std::string& name : file.experiment.plots) withContext("plots", [&] { return &findPlotKind(name); });
  changePaths(file.source, [&folder](const std::filesystem::path& path) { return inFull(folder / path); });
  return file;
}

ExperimentFile loadExperiment(const std::filesystem::path& path) {
  const std::string text =
      QTextStream(QByteArray::fromStdString(readFile(path, kExperimentBytes))).readAll().toStdString();
  return withContext(path.string(), [&] { return experimentFromJson(parseWrittenJson(text), path.parent_path()); });
}

void saveExperiment(const std::filesystem::path& path, const ExperimentFile& file) {
  saveFile(path, compactText(toJson(file, absolute(path).parent_path())));
}

}  // namespace loupe
