#pragma once

#include <QWidget>
#include <array>

#include "core/experiment/experiment.h"

class QComboBox;
class QLineEdit;

namespace loupe {

/// Picks up to two settings and the values that each takes in turn.
class SweepEditor : public QWidget {
  Q_OBJECT

 public:
  SweepEditor();

  void setSweep(const Sweep& sweep);

 signals:
  /// The values are as typed, and may be wrong.
  void edited(const loupe::Sweep& sweep);

 private:
  struct Line {
    QComboBox* key;
    QLineEdit* values;
  };
  void commit();

  std::array<Line, 2> lines_{};
  Sweep shown_;
};

}  // namespace loupe
