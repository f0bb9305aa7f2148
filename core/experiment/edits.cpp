#include "core/experiment/edits.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace loupe {
namespace {

bool namesKey(const Overrides& settings, std::string_view key) {
  return std::ranges::count(settings, key, &Overrides::value_type::first) > 0;
}

void dropKey(Overrides& settings, const std::string& key) {
  std::erase_if(settings, [&key](const auto& setting) { return setting.first == key; });
}

}  // namespace

void setThroughout(Experiment& experiment, const std::string& key, const std::string& value) {
  const auto pin = [&](Sweep& sweep) {
    for (SweptSetting& swept : sweep) {
      if (swept.key == key) swept.values = {value};
    }
  };
  dropKey(experiment.settings, key);
  experiment.settings.emplace_back(key, value);
  pin(experiment.sweep);
  for (Condition& condition : experiment.conditions) pin(condition.sweep);
  for (Publication& publication : experiment.published) {
    dropKey(publication.settings, key);
    pin(publication.sweep);
  }
  // A method's own preset would wipe the value out again.
  for (Method& method : experiment.methods) {
    if (namesKey(method.settings, kPresetKey) && !namesKey(method.settings, key))
      method.settings.emplace_back(key, value);
  }
}

void setSweep(Experiment& experiment, Sweep sweep) {
  experiment.sweep = std::move(sweep);
  for (Publication& publication : experiment.published) publication.sweep.clear();
}

void addMethod(Experiment& experiment, const std::string& name, Settings settings) {
  Method method{name, {{std::string(kPresetKey), "default"}, {"validate-dimension", "false"}}};
  for (int copy = 2; std::ranges::count(experiment.methods, method.name, &Method::name) > 0; ++copy)
    method.name = fmt::format("{} {}", name, copy);
  Settings defaults;
  const Parameters usual = parametersOf(defaults);
  for (const Parameter& parameter : parametersOf(settings)) {
    const std::string& key = parameter.info().key;
    if (parameter.value() != findParameter(usual, key).value()) method.settings.emplace_back(key, parameter.text());
  }
  experiment.methods.push_back(std::move(method));
}

void keepMethods(Experiment& experiment, const std::vector<std::string>& names) {
  std::vector<std::string> known(experiment.methods.size());
  std::ranges::transform(experiment.methods, known.begin(), &Method::name);
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) == 0)
      throw InputError(fmt::format(R"(there is no method "{}"; use {})", name, listAlternatives(known)));
  }
  const auto dropped = [&names](const std::string& name) { return std::ranges::count(names, name) == 0; };
  std::erase_if(experiment.methods, [&](const Method& method) { return dropped(method.name); });
  if (dropped(experiment.baseline)) experiment.baseline.clear();
  for (Method& method : experiment.methods) {
    if (dropped(method.baseline)) method.baseline.clear();
  }
}

}  // namespace loupe
