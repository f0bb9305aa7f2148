#include "widgets/experiments/run_keeper.h"

#include <QDateTime>
#include <QStandardPaths>

#include "core/io/experiment/experiment_data.h"
#include "core/io/experiment/report.h"
#include "core/io/experiment/run_folder.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/plots/run_export.h"

namespace loupe {
namespace {

std::shared_ptr<const ShownRun> presented(const std::filesystem::path& folder, const ExperimentSource& source,
                                          const Run& run) {
  return std::make_shared<const ShownRun>(folder, source, run,
                                          run.finished() > 0 ? tablesOf(run, summarize(run)) : std::vector<Table>());
}

/// Spares reading the images again when they are the window's.
Importer importerBeside(const std::shared_ptr<const Loaded>& loaded, const Progress& progress) {
  return [loaded, progress](const std::string& source, const ImportOptions& options) {
    const bool sameSource = loaded && loaded->source == source;
    if (sameSource && loaded->options == options) return loaded->dataset();
    return load(source, options, sameSource ? loaded.get() : nullptr, progress).imported.dataset;
  };
}

std::filesystem::path unusedFolder(const std::filesystem::path& parent, const std::string& name) {
  std::filesystem::path folder = parent / name;
  std::error_code error;
  for (int copy = 2; exists(folder, error); ++copy) folder = parent / (name + '-' + std::to_string(copy));
  return folder;
}

}  // namespace

std::filesystem::path ownRunsFolder() {
  return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "runs";
}

RunKeeper::RunKeeper(Session& session)
    : session_(session),
      running_(session.jobs(), tr("Experiment")),
      opening_(session.jobs(), tr("Opening the run")),
      exporting_(session.jobs(), tr("Exporting")) {
  connect(&running_, &Job::changed, this, &RunKeeper::changed);
}

void RunKeeper::start(ExperimentFile file) {
  if (file.source.dataset.empty())
    file.source = overlaid({session_.document().source, session_.document().import}, file.source);
  const std::string now = QDateTime::currentDateTime().toString(QStringLiteral("yyyyMMdd-HHmmss")).toStdString();
  runIn(unusedFolder(ownRunsFolder(), "run-" + now), file.source,
        [file, loaded = session_.loaded()](const Progress& progress) {
          return planExperiment(file, importerBeside(loaded, progress));
        });
}

void RunKeeper::resume() {
  runIn(shown_->folder, shown_->source, [plan = shown_->run.plan](const Progress&) { return plan; });
}

void RunKeeper::runIn(const std::filesystem::path& folder, const ExperimentSource& source, const MakePlan& makePlan) {
  opening_.abandon();
  wanted_ = runningIn_ = folder;
  // The job is a member, so it has ended before this object goes.
  const auto publish = [this, folder, source](const Run& run) {
    running_.deliverEarly([this, shown = presented(folder, source, run)] {
      if (std::ranges::count(session_.document().runs, shown->folder) == 0 && shown->run.finished() == 0) {
        session_.edit(tr("Run Experiment"), [&](Document& document) { document.runs.push_back(shown->folder); });
      }
      adopt(shown);
      emit saved();
    });
  };
  running_.start(
      [=](const Progress& progress) {
        return runInFolder(makePlan(progress), source, folder, {.onResults = publish}, progress);
      },
      [](const Run&) {});
}

void RunKeeper::show(const std::filesystem::path& folder) {
  wanted_ = folder;
  opening_.start(
      [folder, loaded = session_.loaded()](const Progress& progress) {
        const ExperimentFile file = loadExperiment(folder / runfile::kManifest);
        return presented(folder, file.source,
                         loadRun(planExperiment(file, importerBeside(loaded, progress)), folder, progress));
      },
      [this](std::shared_ptr<const ShownRun> run) {
        // The run may have gone on while it was being read.
        if (!shown_ || shown_->folder != run->folder || shown_->run.finished() < run->run.finished())
          adopt(std::move(run));
      });
}

void RunKeeper::showNothing() {
  opening_.abandon();
  wanted_.clear();
  shown_.reset();
  emit changed();
}

void RunKeeper::exportTo(const std::filesystem::path& parent, double width) {
  if (!shown_) return;
  const std::filesystem::path folder = unusedFolder(parent, shown_->folder.filename());
  exporting_.start(
      [shown = shown_, folder, width](const Progress& progress) {
        saveRun(shown->run, shown->source, folder);
        exportRun(shown->run, folder, width, progress);
        return toQString(folder);
      },
      [this](const QString& done) { emit exported(done); });
}

void RunKeeper::adopt(std::shared_ptr<const ShownRun> run) {
  if (run->folder != wanted_) return;
  shown_ = std::move(run);
  emit changed();
}

}  // namespace loupe
