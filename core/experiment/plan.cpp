#include "core/experiment/plan.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/error_context.h"

namespace loupe {
namespace {

/// Every combination of the sweep's values.
std::vector<Overrides> combinations(const Sweep& sweep) {
  std::vector<Overrides> all = {{}};
  for (const auto& [key, values] : sweep) {
    std::vector<Overrides> longer;
    for (const Overrides& start : all) {
      for (const std::string& value : values) longer.emplace_back(start).emplace_back(key, value);
    }
    all = std::move(longer);
  }
  return all;
}

/// Chooses the publication that stands beside the results, and returns the experiment as that paper ran it there.
Experiment adoptPublication(Plan& plan) {
  Experiment experiment = plan.experiment;
  if (experiment.published.empty()) return experiment;
  const int subjects = countSubjects(plan.dataset().labels());
  const auto same = std::ranges::find_if(experiment.published, [&](const Publication& publication) {
    return publication.subjects == subjects && publication.images == std::ssize(plan.dataset().faces);
  });
  const bool found = same != experiment.published.end();
  plan.publication = found ? *same : experiment.published.front();
  if (!found) return experiment;
  experiment.settings.insert(experiment.settings.end(), same->settings.begin(), same->settings.end());
  if (!same->sweep.empty()) experiment.sweep = same->sweep;
  return experiment;
}

std::string rowName(const Plan& plan, const Condition& condition, const Overrides& place) {
  const std::string split = nameOf(plan.setupOn(plan.cellAt(plan.rowCount(), 0), 0).split, plan.dataset());
  std::vector<std::string> parts;
  if (!condition.name.empty()) parts.push_back(condition.name);
  for (const auto& [key, value] : place) {
    parts.push_back(key == "per-subject" ? split : fmt::format("{} {}", key, value));
  }
  return parts.empty() ? split : fmt::format("{}", fmt::join(parts, ", "));
}

void addRows(Plan& plan, const Experiment& experiment, const Condition& condition) {
  CellSetup shared{.split = {.seed = experiment.seed}};
  applyOverrides(experiment.settings, shared);
  CellSetup ofCondition = shared;
  applyOverrides(condition.settings, ofCondition);
  Sweep sweep = condition.sweep.empty() ? experiment.sweep : condition.sweep;
  // A table over NxTy, run on another kind of split, would repeat one row.
  if (ofCondition.split.kind != SplitKind::PerSubject || !plan.data.listedSplits.empty()) {
    std::erase_if(sweep, [](const SweptSetting& swept) { return swept.key == "per-subject"; });
  }
  const std::vector<Overrides> places = combinations(sweep);
  plan.groups.push_back({condition.name, sweep, plan.rowCount(), static_cast<int>(places.size())});
  for (const Overrides& place : places) {
    for (const Method& method : experiment.methods) {
      CellSetup& setup = plan.cells.emplace_back(shared);
      for (const Overrides* changes : {&method.settings, &condition.settings, &place}) applyOverrides(*changes, setup);
      if (!plan.data.listedSplits.empty()) setup.split.kind = SplitKind::File;
    }
    plan.rows.push_back(rowName(plan, condition, place));
  }
}

int countSplits(const Plan& plan) {
  if (plan.experiment.splits != Experiment::kAutomaticSplits) return plan.experiment.splits;
  const SplitOptions& first = plan.cells.front().split;
  if (first.kind == SplitKind::File)
    return std::max(1, static_cast<int>(plan.data.listedSplits.size()) - first.number + 1);
  return first.kind == SplitKind::Folds ? first.folds : 10;
}

void checkSplit(Plan& plan, int cell) {
  CellSetup setup = plan.setupOn(cell, plan.splits - 1);
  setup.probeLimit = CellSetup::kAllProbes;
  const Split split = makeSplit(plan.dataset(), setup.split);
  const FaceIndices probes = probesOf(setup, split, plan.dataset());
  if (probes.empty()) {
    throw InputError("no probe is left whose subject is in the gallery; train on fewer images of each subject");
  }
  if (probes.size() < split.probes.size() && plan.notes.empty()) {
    plan.notes.push_back(fmt::format("{} of {} probes are left out, because their subjects are not in the gallery.",
                                     split.probes.size() - probes.size(), split.probes.size()));
  }
}

}  // namespace

int Plan::baselineOf(int cell) const {
  const std::string& name = methodOf(cell).baseline.empty() ? experiment.baseline : methodOf(cell).baseline;
  const auto found = std::ranges::find(experiment.methods, name, &Method::name);
  return cellAt(cell / methodCount(), name.empty() ? 0 : static_cast<int>(found - experiment.methods.begin()));
}

std::optional<double> Plan::publishedValue(int cell) const {
  if (!publication || !publication->values.contains(rowOf(cell))) return std::nullopt;
  const auto& row = publication->values.at(rowOf(cell));
  const auto found = row.find(methodOf(cell).name);
  return found == row.end() ? std::nullopt : std::optional(found->second);
}

CellSetup Plan::setupOn(int cell, int split) const {
  CellSetup setup = cells.at(cell);
  setup.split.number += split;
  setup.split.file = data.splitFile;
  setup.split.listed = data.listedSplits;
  // A single listed split is repeated, with other perturbations each time.
  if (data.listedSplits.size() == 1) {
    setup.split.number = 1;
    setup.split.seed += split;
  }
  return setup;
}

std::shared_ptr<const Plan> makePlan(Experiment experiment, ExperimentData data) {
  checkExperiment(experiment);
  Plan plan{std::move(experiment), std::move(data)};
  Experiment adopted = adoptPublication(plan);
  if (adopted.conditions.empty()) adopted.conditions.emplace_back();
  for (const Condition& condition : adopted.conditions) addRows(plan, adopted, condition);
  plan.splits = countSplits(plan);

  std::vector<SplitOptions> checked;
  for (int cell = 0; cell < std::ssize(plan.cells); ++cell) {
    if (std::ranges::find(checked, plan.cells[cell].split) != checked.end()) continue;
    withContext(plan.rowOf(cell), [&] { checkSplit(plan, cell); });
    checked.push_back(plan.cells[cell].split);
  }
  return std::make_shared<const Plan>(std::move(plan));
}

}  // namespace loupe
