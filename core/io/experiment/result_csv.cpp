#include "core/io/experiment/result_csv.h"

#include <algorithm>

#include "core/base/csv.h"
#include "core/base/parallel.h"

namespace loupe {
namespace {

CsvWriter headerOf(std::initializer_list<std::string_view> columns) {
  CsvWriter csv;
  for (const std::string_view column : columns) csv << column;
  csv.endRow();
  return csv;
}

void writeInterval(CsvWriter& csv, const Estimate& estimate) {
  csv << estimate.mean << estimate.mean - estimate.margin << estimate.mean + estimate.margin;
}

void writePublished(CsvWriter& csv, const Plan& plan, int cell) {
  const std::optional<double> value = plan.publishedValue(cell);
  if (!value || !plan.publication) {
    csv << ""
        << ""
        << "";
    return;
  }
  const bool doubtful = std::ranges::count(plan.publication->doubtful, plan.methodOf(cell).name) > 0;
  csv << *value << plan.publication->dataset << (doubtful ? plan.publication->doubt : "");
}

std::string probeRows(const Run& run, int cell) {
  const Plan& plan = *run.plan;
  const Dataset& dataset = plan.dataset();
  CsvWriter csv;
  for (int split = 0; split < run.finished(); ++split) {
    const CellSetup setup = plan.setupOn(cell, split);
    const Trial& trial = run.trial(cell, split);
    for (const Outcome& outcome : trial.outcomes) {
      const Face& face = dataset.faces[outcome.face];
      const Perturbation applied = perturbationOf(setup, outcome.face, dataset.size());
      csv << plan.rowOf(cell) << plan.methodOf(cell).name << plan.cells[cell].split.number + split << face.origin
          << dataset.subjects[face.subject] << dataset.subjects[outcome.predicted] << outcome.rank << outcome.distance;
      for (const Pose& pose : {applied.pose, outcome.estimate}) csv << pose.tx << pose.ty << pose.scale << pose.angle;
      (csv << static_cast<double>(applied.occluder.mask.count()) << nameOf(outcome.status) << outcome.milliseconds)
          .endRow();
    }
  }
  return csv.text();
}

}  // namespace

std::string resultsCsv(const Run& run, const std::vector<CellSummary>& summaries) {
  const Plan& plan = *run.plan;
  CsvWriter csv = headerOf(
      {"condition",    "method",         "accuracy",        "accuracy_low", "accuracy_high",     "dimension",
       "best_on_test", "measure",        "value",           "value_low",    "value_high",        "baseline",
       "difference",   "difference_low", "difference_high", "published",    "published_dataset", "published_note",
       "mask_overlap", "milliseconds",   "splits",          "probes"});
  for (int cell = 0; cell < std::ssize(summaries); ++cell) {
    const CellSummary& summary = summaries[cell];
    CellSetup setup = plan.cells[cell];
    writeInterval(csv << plan.rowOf(cell) << plan.methodOf(cell).name, summary.accuracy);
    csv << summary.dimension.mean << summary.bestOnTest.mean;
    writeInterval(csv << findParameter(parametersOf(setup), "measure").text(), summary.measured);
    writeInterval(csv << plan.methodOf(plan.baselineOf(cell)).name, summary.difference);
    writePublished(csv, plan, cell);
    (csv << summary.maskOverlap.mean << summary.milliseconds.mean << run.finished() << std::to_string(summary.probes))
        .endRow();
  }
  return csv.text();
}

std::string probesCsv(const Run& run, const Progress& progress) {
  std::string text = headerOf({"condition", "method", "split", "probe", "subject", "answer", "rank", "distance", "tx",
                               "ty", "scale", "angle", "estimated_tx", "estimated_ty", "estimated_scale",
                               "estimated_angle", "occluded_pixels", "status", "milliseconds"})
                         .text();
  const auto rowsOfCell = [&run](Index cell) { return probeRows(run, static_cast<int>(cell)); };
  for (const std::string& rows : parallelMap(std::ssize(run.plan->cells), progress, "Listing the probes", rowsOfCell))
    text += rows;
  return text;
}

}  // namespace loupe
