#pragma once

#include <QWidget>

#include "widgets/controls/theme.h"
#include "widgets/inspect/attempt.h"

namespace loupe {

/// The applied pose against the estimate, and below them how the recovery ended.
class PoseTable : public QWidget {
 public:
  PoseTable();

  /// With a `step`, the estimate after that iteration.
  void showAttempt(const Attempt& attempt, const RecoveryStep* step);
  [[nodiscard]] const QString& status() const { return status_; }
  [[nodiscard]] std::string csv() const;

  [[nodiscard]] QSize minimumSizeHint() const override;
  [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  /// Rows Tx, Ty, r and α; columns applied, estimated, relative and error. NaN where there is no estimate.
  Eigen::Array44d numbers_ = Eigen::Array44d::Constant(std::numeric_limits<double>::quiet_NaN());
  QString status_;
  bool warns_ = false;
};

}  // namespace loupe
