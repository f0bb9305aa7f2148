#pragma once

#include <QDoubleSpinBox>

#include "core/base/parameter.h"

namespace loupe {

/// A spin box for a NumberRange: it shows and accepts the range's words, and keeps whole numbers on their step.
class NumberBox : public QDoubleSpinBox {
 public:
  NumberBox(NumberRange range, bool whole, const QString& unit);

  /// The largest value that means anything now; stepping past it goes to the range's top word, such as "all".
  void setCeiling(double ceiling) { ceiling_ = ceiling; }
  [[nodiscard]] double ceiling() const { return ceiling_; }

  [[nodiscard]] QString textFromValue(double number) const override;
  [[nodiscard]] double valueFromText(const QString& text) const override;
  QValidator::State validate(QString& text, int& position) const override;
  void stepBy(int steps) override;

  /// The same for every range, so that the boxes of a form line up.
  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  bool event(QEvent* event) override;

 private:
  [[nodiscard]] QString withoutUnit(QString text) const;

  NumberRange range_;
  bool whole_;
  QString unit_;
  double ceiling_;
};

}  // namespace loupe
