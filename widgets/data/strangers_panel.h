#pragma once

#include <QWidget>

#include "core/recognition/rejection.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/session/session.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace loupe {

class ChartView;

/// The distances of known people and of strangers, the threshold between them, and adding a person to a model.
class StrangersPanel : public QWidget {
  Q_OBJECT

 public:
  explicit StrangersPanel(Session& session);

  /// Measures the present faces and settings, unless that is done or under way.
  void refresh();
  /// The flag of `train` that calibrates the same threshold.
  [[nodiscard]] QString thresholdFlag() const;

 private:
  [[nodiscard]] QWidget* makeControls();
  void showThreshold();
  void saveWithThreshold();
  void addSubject();
  /// Returns what the user should know about the change.
  using ModelChange = std::function<QStringList(Model&, const Progress&)>;
  /// Saves the model of every face, changed, where the user says.
  void askToSaveModel(ModelChange change, PathCallback saved);

  Session& session_;
  double falseAcceptPercent_ = 5;
  std::shared_ptr<const Loaded> measured_;
  Settings measuredWith_;
  std::optional<HeldOutDistances> distances_;
  std::optional<Rejection> rejection_;

  ChartView* chart_;
  QLabel* verdict_;
  QPushButton* save_;
  QLineEdit* newSubject_;
  Job measuring_;
  Job saving_;
};

}  // namespace loupe
