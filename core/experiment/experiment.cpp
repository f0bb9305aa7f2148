#include "core/experiment/experiment.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/base/error_context.h"
#include "core/base/text.h"

namespace loupe {
namespace {

constexpr std::size_t kCellLimit = 10'000;

void checkOverrides(const Overrides& overrides) {
  if (std::ranges::count(overrides, "seed", &Overrides::value_type::first) > 0) {
    throw InputError("the seed is the same in every cell; set it beside the number of splits");
  }
  CellSetup scratch;
  applyOverrides(overrides, scratch);
}

void checkUnique(const std::vector<std::string>& words, std::string_view what) {
  std::set<std::string_view> seen;
  for (const std::string& word : words) {
    if (!seen.insert(word).second) throw InputError(fmt::format(R"({} "{}" occurs twice)", what, word));
  }
}

template <typename Named>
std::vector<std::string> namesIn(const std::vector<Named>& items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Named::name);
  return names;
}

std::size_t rowsOf(const Sweep& sweep) {
  if (sweep.size() > 2) throw InputError(fmt::format("sweep names {} settings, but can take one or two", sweep.size()));
  std::size_t rows = 1;
  for (const SweptSetting& swept : sweep) rows *= swept.values.size();
  return rows;
}

void checkSize(const Experiment& experiment) {
  std::size_t shared = rowsOf(experiment.sweep);
  for (const Publication& publication : experiment.published) shared = std::max(shared, rowsOf(publication.sweep));
  std::size_t rows = experiment.conditions.empty() ? shared : 0;
  for (const Condition& condition : experiment.conditions)
    rows += condition.sweep.empty() ? shared : rowsOf(condition.sweep);
  if (rows * experiment.methods.size() > kCellLimit) {
    throw InputError(
        fmt::format("the table has {} cells; the limit is {}", rows * experiment.methods.size(), kCellLimit));
  }
}

void checkSweep(const Sweep& sweep) {
  withContext("sweep", [&] {
    for (const auto& [key, values] : sweep) {
      if (values.empty()) throw InputError(fmt::format("{} has no values", key));
      for (const std::string& value : values) checkOverrides({{key, value}});
      checkUnique(values, key);
    }
    if (sweep.size() == 2) checkUnique({sweep[0].key, sweep[1].key}, "the setting");
  });
}

void checkMethodName(const std::string& name, std::string_view key, const std::vector<std::string>& methods) {
  if (name.empty() || std::ranges::find(methods, name) != methods.end()) return;
  throw InputError(fmt::format(R"({} is "{}", but must be {})", key, name, listAlternatives(methods)));
}

}  // namespace

Parameters parametersOf(Experiment& experiment) {
  return {{{"splits", "Splits",
            "More splits narrow the intervals. \"auto\" is every fold, every split of a file, or else 10."},
           experiment.splits,
           {Experiment::kAutomaticSplits, 10'000, 1, "auto"}},
          {{"seed", "Seed", "Another seed gives other splits and other perturbations."},
           experiment.seed,
           {0, 2'000'000'000}}};
}

void checkExperiment(const Experiment& experiment) {
  if (experiment.methods.empty())
    throw InputError(R"(methods is empty; give at least one, such as [{"name": "Default"}])");
  checkSize(experiment);
  const std::vector<std::string> methods = namesIn(experiment.methods);
  checkUnique(methods, "the method");
  checkUnique(namesIn(experiment.conditions), "the condition");
  checkMethodName(experiment.baseline, "baseline", methods);
  withContext("settings", [&] { checkOverrides(experiment.settings); });
  checkSweep(experiment.sweep);
  for (const Method& method : experiment.methods) {
    if (method.name.empty()) throw InputError("every method needs a name");
    withContext(fmt::format(R"(method "{}")", method.name), [&] {
      checkOverrides(method.settings);
      checkMethodName(method.baseline, "baseline", methods);
    });
  }
  for (const Condition& condition : experiment.conditions) {
    withContext(fmt::format(R"(condition "{}")", condition.name), [&] {
      checkOverrides(condition.settings);
      checkSweep(condition.sweep);
    });
  }
  for (const Publication& publication : experiment.published) {
    withContext(fmt::format(R"(published "{}")", publication.dataset), [&] {
      checkOverrides(publication.settings);
      checkSweep(publication.sweep);
    });
  }
}

}  // namespace loupe
