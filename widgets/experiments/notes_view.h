#pragma once

#include <QTextBrowser>

#include "widgets/experiments/run_keeper.h"

namespace loupe {

/// An experiment or a run in words: its rows and methods, and what the paper states and we assumed.
class NotesView : public QTextBrowser {
  Q_OBJECT

 public:
  NotesView();

  /// `status` stands out below the outline.
  void showExperiment(const Experiment& experiment, const QString& status);
  void showRun(const ShownRun& shown);
  void showProblem(const QString& problem);

 private:
  /// Keeps the reader's place when the text is the same.
  void display(const std::string& html);

  std::string html_;
};

}  // namespace loupe
