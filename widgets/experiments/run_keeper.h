#pragma once

#include <QObject>
#include <filesystem>
#include <memory>

#include "core/experiment/tables.h"
#include "core/io/experiment/experiment_file.h"
#include "widgets/session/session.h"

namespace loupe {

/// A run as the page shows it.
struct ShownRun {
  std::filesystem::path folder;
  ExperimentSource source;
  Run run;
  std::vector<Table> tables;  ///< None before the first split is finished.
};

/// Where the window keeps the runs that it starts.
[[nodiscard]] std::filesystem::path ownRunsFolder();

/// Runs, resumes, opens and exports experiments in the background. One runs at a time, while any may be looked at.
class RunKeeper : public QObject {
  Q_OBJECT

 public:
  explicit RunKeeper(Session& session);

  /// Runs in a new folder, which joins the document's runs; on the window's dataset unless the file names its own.
  void start(ExperimentFile file);
  /// Goes on with the run that is shown.
  void resume();
  void cancel() { running_.cancel(); }
  void show(const std::filesystem::path& folder);
  void showNothing();
  /// Copies the run that is shown into a new folder below `parent`, with its tables, plots and report.
  void exportTo(const std::filesystem::path& parent, double width);

  /// Null while there is none.
  [[nodiscard]] const std::shared_ptr<const ShownRun>& shown() const { return shown_; }
  /// The run that is shown, or is about to be.
  [[nodiscard]] const std::filesystem::path& wanted() const { return wanted_; }
  [[nodiscard]] bool isRunning() const { return running_.isBusy(); }
  [[nodiscard]] bool isRunningIn(const std::filesystem::path& folder) const {
    return isRunning() && folder == runningIn_;
  }

 signals:
  void changed();
  /// A run has saved its manifest or another split.
  void saved();
  void exported(const QString& folder);

 private:
  using MakePlan = std::function<std::shared_ptr<const Plan>(const Progress&)>;
  void runIn(const std::filesystem::path& folder, const ExperimentSource& source, const MakePlan& makePlan);
  void adopt(std::shared_ptr<const ShownRun> run);

  Session& session_;
  std::shared_ptr<const ShownRun> shown_;
  std::filesystem::path wanted_;
  std::filesystem::path runningIn_;
  Job running_;
  Job opening_;
  Job exporting_;
};

}  // namespace loupe
