#include "core/io/experiment/run_folder.h"

#include <QFile>
#include <QLockFile>
#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/version.h"
#include "core/experiment/plots/plots.h"
#include "core/experiment/runner.h"
#include "core/io/experiment/checkpoint.h"
#include "core/io/experiment/experiment_data.h"
#include "core/io/experiment/json_text.h"
#include "core/io/files.h"

namespace loupe {
namespace {

std::filesystem::path checkpointPath(const std::filesystem::path& folder, int split) {
  return folder / runfile::kSplits / fmt::format("{:03}.outcomes", split + 1);
}

/// Each method's settings in the first row, defaults included.
Json resolvedSettings(const Plan& plan) {
  Json resolved = Json::object();
  for (int method = 0; method < plan.methodCount(); ++method) {
    CellSetup setup = plan.cells[method];
    resolved[plan.rowOf(method)][plan.methodOf(method).name] = toJson(parametersOf(setup));
  }
  return resolved;
}

/// Why the splits of the run with this manifest cannot serve the plan; empty if they can.
std::string differenceFrom(const ExperimentFile& manifest, const Plan& plan) {
  if (manifest.dataHash != dataHash(plan.data)) return "on other data";
  if (manifest.version != version()) return "by version " + manifest.version;
  Experiment earlier = manifest.experiment;
  earlier.splits = plan.experiment.splits;
  return makePlan(earlier, plan.data)->cells == plan.cells ? "" : "with other settings";
}

std::vector<std::filesystem::path> checkpointsIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder / runfile::kSplits, error)) {
    if (entry.path().extension() == checkpointPath(folder, 0).extension()) files.push_back(entry.path());
  }
  return files;
}

/// Whether a run has used the folder, as opposed to its holding an experiment file that happens to have the name.
bool hasManifest(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / runfile::kManifest;
  std::error_code error;
  return is_regular_file(path, error) && readFile(path, kExperimentBytes).find(R"("data-hash")") != std::string::npos;
}

void refuseToOverwrite(const std::filesystem::path& folder) {
  using namespace runfile;
  for (const char* name : {kManifest, kResults, kProbes, kLatex, kReport, kPlots}) {
    if (std::error_code error; exists(folder / name, error)) {
      throw InputError(
          fmt::format("{}: is not a run's, and would be overwritten; choose another folder", (folder / name).string()));
    }
  }
}

bool isExportedPlot(const std::filesystem::path& file) {
  const std::string name = file.stem().string() + '-';
  return std::ranges::count(runfile::kPlotFormats, file.extension().string()) > 0 &&
         std::ranges::any_of(plotKinds(),
                             [&](const PlotKind& kind) { return name.starts_with(fmt::format("{}-", kind.name)); });
}

/// Deletes nothing that is not a run's own.
void discardRun(const std::filesystem::path& folder) {
  using namespace runfile;
  std::error_code error;
  for (const char* name : {kResults, kProbes, kLatex, kReport}) remove(folder / name, error);
  for (const std::filesystem::path& file : checkpointsIn(folder)) {
    if (!remove(file, error))
      throw InputError(fmt::format("{}: cannot be removed: {}", file.string(), error.message()));
  }
  for (const auto& entry : std::filesystem::directory_iterator(folder / kPlots, error)) {
    if (isExportedPlot(entry.path())) remove(entry.path(), error);
  }
}

/// Keeps other runs out of a folder, and leaves it with this plan's manifest and no other plan's splits.
class FolderClaim {
 public:
  FolderClaim(const std::filesystem::path& folder, const Plan& plan, const ExperimentSource& source, bool restart)
      : lock_(QFile::decodeName((folder / ".lock").c_str())) {
    if (checkpointsIn(folder).empty() && !hasManifest(folder)) refuseToOverwrite(folder);
    makeFolder(folder / runfile::kSplits);
    lock_.setStaleLockTime(0);  // Stale only once its process is gone.
    if (!lock_.tryLock() && lock_.error() == QLockFile::LockFailedError)
      throw InputError(folder.string() + ": another run is using this folder");
    const std::filesystem::path path = folder / runfile::kManifest;
    if (restart) discardRun(folder);
    const std::string difference = checkpointsIn(folder).empty() ? "" : differenceFrom(loadExperiment(path), plan);
    if (!difference.empty()) {
      throw InputError(fmt::format("{}: holds a run {}; choose another folder, or discard that run with --restart",
                                   folder.string(), difference));
    }
    Json manifest = toJson({plan.experiment, source, std::string(version()), dataHash(plan.data)}, folder);
    manifest["resolved"] = resolvedSettings(plan);
    saveFile(path, compactText(manifest));
  }

 private:
  QLockFile lock_;
};

}  // namespace

Run runInFolder(const std::shared_ptr<const Plan>& plan, const ExperimentSource& source,
                const std::filesystem::path& folder, const RunFolderOptions& options, const Progress& progress) {
  const FolderClaim claim(folder, *plan, source, options.restart);
  const Run found = loadRun(plan, folder, progress);
  if (options.onResults) options.onResults(found);
  return finishRun(found, progress, [&](const Run& run) {
    saveCheckpoint(checkpointPath(folder, run.finished() - 1), *plan, *run.splits.back());
    if (options.onResults) options.onResults(run);
  });
}

Run loadRun(const std::shared_ptr<const Plan>& plan, const std::filesystem::path& folder, const Progress& progress) {
  Run run{plan};
  while (!run.isComplete()) {
    progress.throwIfCancelled();
    std::optional<SplitResult> result = loadCheckpoint(checkpointPath(folder, run.finished()), *plan);
    if (!result) break;
    run.splits.push_back(std::make_shared<const SplitResult>(std::move(*result)));
  }
  return run;
}

void saveRun(const Run& run, const ExperimentSource& source, const std::filesystem::path& folder) {
  const FolderClaim claim(folder, *run.plan, source, false);
  for (int split = 0; split < run.finished(); ++split)
    saveCheckpoint(checkpointPath(folder, split), *run.plan, *run.splits[split]);
}

}  // namespace loupe
