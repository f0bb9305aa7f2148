#pragma once

#include <QWidget>

#include "core/recovery/recovery.h"

class QLabel;
class QSlider;

namespace loupe {

/// Steps through the iterations of a recovery. Its last position is the result.
class StepBar : public QWidget {
  Q_OBJECT

 public:
  StepBar();

  /// Goes to the result of another recovery.
  void setRecovery(const Recovery& recovery);
  /// Null for the result.
  [[nodiscard]] const RecoveryStep* stepOf(const Recovery& recovery) const;

 signals:
  void stepped();

 private:
  void showStage();

  QSlider* slider_;
  QLabel* label_;
  QStringList stages_;
};

}  // namespace loupe
