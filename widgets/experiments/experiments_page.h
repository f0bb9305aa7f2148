#pragma once

#include <optional>

#include "widgets/controls/page.h"
#include "widgets/experiments/run_keeper.h"
#include "widgets/plots/chart_export.h"

class QComboBox;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace loupe {

class DefinitionEditor;
class NotesView;
class ResultsView;
class RunHistory;
class SweepEditor;

/// Edits the document's experiment, runs it, and shows the results of that run or an earlier one.
class ExperimentsPage : public Page {
  Q_OBJECT

 public:
  explicit ExperimentsPage(Session& session);

  [[nodiscard]] std::vector<QStringList> commands() const override;
  /// Takes the folder of a run.
  bool takeDrop(const std::filesystem::path& file, const QPoint& globalPosition) override;

 protected:
  void refresh() override;
  [[nodiscard]] bool isStale() const override { return false; }

 private:
  void addExperimentSection();
  void addRunSection();
  void addHistorySection();

  void readDefinition();
  void describeDefinition(NotesView& view) const;
  void showRun();
  void setDefinition(const QString& step, const ExperimentFile& file);
  void changeExperiment(const QString& step, const std::function<void(Experiment&)>& change);
  void runOrCancel();
  void addRun(const std::filesystem::path& folder);
  void removeRun();

  std::optional<std::string> text_;     // The document's, when it was last read.
  std::optional<ExperimentFile> file_;  // Nothing while the text is wrong.
  QString problem_;
  std::optional<std::vector<std::filesystem::path>> runs_;
  Experiment form_;  // What the rows for the splits and the seed are bound to.
  double plotWidth_ = Sheet::kUsualWidth;

  RunKeeper keeper_;
  QTabWidget* tabs_;
  QStackedWidget* outcome_;
  NotesView* placeholder_;
  ResultsView* results_;
  DefinitionEditor* definition_;
  NotesView* notes_;
  QComboBox* presets_;
  SweepEditor* sweep_;
  RunHistory* history_;
  Section* formSection_ = nullptr;
  std::vector<QWidget*> needSoundFile_;
  QPushButton* run_ = nullptr;
  QPushButton* resume_ = nullptr;
  QPushButton* export_ = nullptr;
  QPushButton* remove_ = nullptr;
};

}  // namespace loupe
