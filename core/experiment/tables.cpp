#include "core/experiment/tables.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

namespace loupe {
namespace {

Table::Entry entryOf(const Estimate& estimate, Measure measure, bool withSign = false) {
  if (std::isnan(estimate.mean)) return {};
  const int decimals = measure == Measure::Accuracy ? 1 : measure == Measure::ScaleError ? 4 : 2;
  const bool negative = std::round(estimate.mean * std::pow(10, decimals)) < 0;
  return {fmt::format("{}{:.{}f}",
                      negative   ? "−"
                      : withSign ? "+"
                                 : "",
                      std::abs(estimate.mean), decimals),
          std::isnan(estimate.margin) ? "" : fmt::format("{:.{}f}", estimate.margin, decimals)};
}

template <typename EntryOfCell>
Table::Line lineOf(const Plan& plan, int row, std::string label, bool secondary, EntryOfCell entryOfCell) {
  Table::Line line{std::move(label), secondary};
  for (int cell = plan.cellAt(row, 0); cell < plan.cellAt(row + 1, 0); ++cell)
    line.entries.emplace_back(entryOfCell(cell)).cell = cell;
  return line;
}

Table::Line measuredLine(const Plan& plan, int row, const std::vector<CellSummary>& summaries) {
  const auto merit = [&](int cell) {
    return summaries[cell].measured.mean * (plan.cells[cell].measure == Measure::Accuracy ? 1 : -1);
  };
  const auto entryAt = [&](int cell) { return entryOf(summaries[cell].measured, plan.cells[cell].measure); };
  int best = plan.cellAt(row, 0);
  for (int cell = best; cell < plan.cellAt(row + 1, 0); ++cell) best = merit(cell) > merit(best) ? cell : best;
  return lineOf(plan, row, plan.rows[row], false, [&](int cell) {
    Table::Entry entry = entryAt(cell);
    entry.strong = plan.methodCount() > 1 && entry.text == entryAt(best).text;
    return entry;
  });
}

Table::Line bestOnTestLine(const Plan& plan, int row, const std::vector<CellSummary>& summaries) {
  return lineOf(plan, row, "best on test", true, [&](int cell) {
    const bool applies = plan.cells[cell].measure == Measure::Accuracy && !std::isnan(summaries[cell].dimension.mean);
    return applies ? entryOf({.mean = summaries[cell].bestOnTest.mean}, Measure::Accuracy) : Table::Entry{};
  });
}

Table::Line publishedLine(const Plan& plan, int row) {
  const Publication& publication = *plan.publication;
  return lineOf(plan, row, fmt::format("published ({})", publication.dataset), true, [&](int cell) {
    const std::optional<double> value = plan.publishedValue(cell);
    if (!value) return Table::Entry{};
    Table::Entry entry = entryOf({.mean = *value}, plan.cells[cell].measure);
    entry.doubtful = std::ranges::count(publication.doubtful, plan.methodOf(cell).name) > 0;
    return entry;
  });
}

/// Returns whether the line had anything in it.
bool addUnlessEmpty(Table& table, Table::Line line) {
  if (std::ranges::all_of(line.entries, [](const Table::Entry& entry) { return entry.text.empty(); })) return false;
  table.lines.push_back(std::move(line));
  return true;
}

bool measuresOnlyAccuracy(const Plan& plan) {
  return std::ranges::all_of(plan.cells, [](const CellSetup& setup) { return setup.measure == Measure::Accuracy; });
}

std::string sampleText(const Run& run) {
  const Dataset& dataset = run.plan->dataset();
  return fmt::format(
      "on {} at {}: {}", dataset.name, toString(dataset.size()),
      run.finished() == 1 ? "one split" : fmt::format("mean and 95 % interval over {} splits", run.finished()));
}

}  // namespace

std::string Table::Entry::plain() const {
  return text + (margin.empty() ? "" : " ± " + margin) + (doubtful ? "†" : "");
}

Table resultsTable(const Run& run, const std::vector<CellSummary>& summaries) {
  const Plan& plan = *run.plan;
  const std::string& title = plan.experiment.title;
  Table table{
      fmt::format("{}{}{} {}.", title, title.empty() ? "" : ". ",
                  measuresOnlyAccuracy(plan) ? labelOf(Measure::Accuracy) : "Mean absolute error of the added motion",
                  sampleText(run)),
      {}};
  for (const Method& method : plan.experiment.methods) table.columns.push_back(method.name);
  bool hasBest = false;
  bool hasPublished = false;
  for (int row = 0; row < plan.rowCount(); ++row) {
    table.lines.push_back(measuredLine(plan, row, summaries));
    hasBest |= addUnlessEmpty(table, bestOnTestLine(plan, row, summaries));
    if (plan.publication) hasPublished |= addUnlessEmpty(table, publishedLine(plan, row));
  }
  if (hasBest) {
    table.footnotes.emplace_back(
        "Best on test: the dimension is picked on each split's probes, which is optimistic. "
        "The line above it uses a dimension chosen without them.");
  }
  if (hasPublished) {
    table.footnotes.push_back(fmt::format("Published: as printed in {} for {}; not measured here.",
                                          plan.publication->source, plan.publication->dataset));
    if (!plan.publication->doubtful.empty()) table.footnotes.push_back("† " + plan.publication->doubt);
  }
  return table;
}

Table differencesTable(const Run& run, const std::vector<CellSummary>& summaries) {
  const Plan& plan = *run.plan;
  Table table{fmt::format("Paired differences{} {}.", measuresOnlyAccuracy(plan) ? " in accuracy (points)" : "",
                          sampleText(run)),
              {}};
  table.footnotes.emplace_back("Bold: the interval excludes zero.");
  for (int method = 0; method < plan.methodCount(); ++method) {
    const int baseline = plan.baselineOf(method);
    if (baseline != method) table.columns.push_back(plan.methodOf(method).name + " − " + plan.methodOf(baseline).name);
  }
  for (int row = 0; row < plan.rowCount(); ++row) {
    Table::Line& line = table.lines.emplace_back(Table::Line{plan.rows[row]});
    for (int cell = plan.cellAt(row, 0); cell < plan.cellAt(row + 1, 0); ++cell) {
      if (plan.baselineOf(cell) == cell) continue;
      const Estimate& difference = summaries[cell].difference;
      line.entries.push_back(entryOf(difference, plan.cells[cell].measure, true));
      line.entries.back().cell = cell;
      line.entries.back().strong = std::abs(difference.mean) > difference.margin;
    }
  }
  return table;
}

std::string labelOf(Measure measure) {
  static constexpr std::array kLabels = {"Accuracy (%)", "Error in Tx (px)", "Error in Ty (px)", "Error in r",
                                         "Error in α (°)"};
  return kLabels.at(static_cast<std::size_t>(measure));
}

}  // namespace loupe
