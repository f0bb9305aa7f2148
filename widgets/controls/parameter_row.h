#pragma once

#include <QWidget>

#include "core/base/parameter.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QSlider;
class QToolButton;

namespace loupe {

class NumberBox;

/// The control of one parameter, with its label, unit, tooltip, reset and help. Its object name is the key.
class ParameterRow : public QWidget {
  Q_OBJECT

 public:
  /// The parameter's present value is the one that reset restores. Its field must outlive the row.
  explicit ParameterRow(Parameter parameter);

  [[nodiscard]] const Parameter& parameter() const { return parameter_; }
  /// Shows the field's value, after something else has changed it.
  void reload();

  /// Gives a number a slider too, over its whole range or the given part.
  void addSlider();
  void addSlider(double low, double high);
  void setSliderRange(double low, double high);
  /// See NumberBox::setCeiling. A slider ends there.
  void setCeiling(double ceiling);

 signals:
  /// The user changed the field.
  void edited();
  /// The user let go of the control.
  void finished();

 protected:
  void changeEvent(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  [[nodiscard]] QWidget* makeEditor();
  void addHelp();
  void fitSlider();
  void commit(const Parameter::Value& value);
  void commitOnce(const Parameter::Value& value);

  Parameter parameter_;
  Parameter::Value default_;
  QGridLayout* grid_;
  QToolButton* reset_ = nullptr;
  QCheckBox* switch_ = nullptr;
  QComboBox* choice_ = nullptr;
  NumberBox* number_ = nullptr;
  QSlider* slider_ = nullptr;
};

}  // namespace loupe
