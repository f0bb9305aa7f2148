#pragma once

#include <QWidget>
#include <optional>

#include "core/experiment/plots/plots.h"
#include "widgets/session/job.h"

class QComboBox;
class QGridLayout;
class QLabel;

namespace loupe {

class ChartView;

/// One figure of a run at a time, chosen by its kind and its subject.
class FigurePanel : public QWidget {
  Q_OBJECT

 public:
  explicit FigurePanel(Jobs& jobs);

  /// The run has a finished split. The choice of figure stays while the plan does.
  void setRun(const Run& run);
  /// Turns to the figure of the present kind that is about this cell, its row or its method, if there is one.
  void follow(int cell);
  /// Asks where to save the figure, at a width in millimetres.
  void saveFigure(double width);

 signals:
  /// The user clicked a point. The query is of the last run that was set.
  void probesChosen(const loupe::ProbeQuery& query);
  void saveRequested();

 private:
  using FiguresByKind = std::vector<std::vector<Figure>>;
  void offer(FiguresByKind figures, bool newPlan);
  void listSubjects();
  void draw();
  void display(Drawing drawing, const std::string& caption);

  std::shared_ptr<const Plan> plan_;
  FiguresByKind figures_;
  Drawing drawing_;
  QComboBox* kind_;
  QComboBox* subject_;
  QGridLayout* grid_;
  QLabel* caption_;
  std::vector<ChartView*> views_;
  Job listing_;
  Job painting_;
  Job saving_;
};

}  // namespace loupe
