#pragma once

#include <QSplitter>

#include "widgets/experiments/run_keeper.h"

class QComboBox;

namespace loupe {

class Card;
class FailureList;
class FigurePanel;
class ResultTable;

/// A run's table, one of its figures, and the probes behind whatever was clicked in either.
class ResultsView : public QSplitter {
  Q_OBJECT

 public:
  explicit ResultsView(Session& session);

  /// The run has a finished split.
  void setRun(const std::shared_ptr<const ShownRun>& shown);
  [[nodiscard]] FigurePanel& figures() const { return *figures_; }

 private:
  void showTable();

  std::shared_ptr<const ShownRun> shown_;
  QComboBox* whichTable_;
  ResultTable* table_;
  Card* tableCard_;
  FigurePanel* figures_;
  FailureList* failures_;
};

}  // namespace loupe
