#include "core/io/experiment/presets.h"

#include <QDir>
#include <algorithm>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace loupe {

std::vector<std::string> experimentPresets() {
  std::vector<std::string> names;
  for (const QFileInfo& file : QDir(":/presets").entryInfoList(QDir::Files, QDir::Name))
    names.push_back(file.baseName().toStdString());
  return names;
}

ExperimentFile findExperiment(const std::string& presetOrPath) {
  const std::vector<std::string> presets = experimentPresets();
  if (std::ranges::count(presets, presetOrPath) > 0) return loadExperiment(":/presets/" + presetOrPath + ".json");
  if (std::error_code error; !std::filesystem::exists(presetOrPath, error)) {
    throw InputError(
        fmt::format("{}: is neither a file nor a preset; the presets are {}", presetOrPath, listAlternatives(presets)));
  }
  return loadExperiment(presetOrPath);
}

}  // namespace loupe
