#include "widgets/controls/parameter_row.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <cmath>

#include "widgets/controls/buttons.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/number_box.h"

namespace loupe {
namespace {

enum Column { LabelColumn, SliderColumn, EditorColumn, ResetColumn, HelpColumn, ColumnCount };

/// A label this short is a symbol, which leaves room for a slider on the same line.
constexpr int kSymbolLength = 3;

/// `whiteSpace` is the CSS value that says whether the equation may be broken.
QString helpHtml(const ParameterInfo& info, const char* whiteSpace) {
  QString html = plainTip(QString::fromStdString(info.help));
  if (!info.equation.empty()) {
    html += QStringLiteral("<p align=center style='font-family:serif; white-space:%1'>%2</p>")
                .arg(whiteSpace, typeset(QString::fromStdString(info.equation)).toHtmlEscaped());
  }
  return html;
}

}  // namespace

ParameterRow::ParameterRow(Parameter parameter)
    : parameter_(std::move(parameter)), default_(parameter_.value()), grid_(new QGridLayout(this)) {
  const ParameterInfo& info = parameter_.info();
  const QString name = QString::fromStdString(info.label);
  setObjectName(QString::fromStdString(info.key));
  setAccessibleName(name);
  setToolTip(helpHtml(info, "nowrap"));
  grid_->setContentsMargins({});
  grid_->setSpacing(2);
  grid_->setColumnStretch(SliderColumn, 1);

  QWidget* editor = makeEditor();
  editor->setAccessibleName(name);
  editor->setFocusPolicy(Qt::StrongFocus);
  editor->installEventFilter(this);
  setFocusProxy(editor);
  auto* label = new QLabel(name);
  label->setContentsMargins(0, 0, 6, 0);
  label->setMinimumWidth(fontMetrics().horizontalAdvance(QLatin1String("Tx  ")));
  label->setBuddy(editor);
  grid_->addWidget(label, 0, LabelColumn, 1, name.size() > kSymbolLength ? 2 : 1);
  grid_->addWidget(editor, 0, EditorColumn);

  reset_ = smallButton(QStringLiteral("reset"), tr("Reset to %1").arg(QString::fromStdString(parameter_.text())));
  connect(reset_, &QToolButton::clicked, this, [this] { commitOnce(default_); });
  grid_->addWidget(reset_, 0, ResetColumn);
  addHelp();
  reload();
}

QWidget* ParameterRow::makeEditor() {
  if (parameter_.kind() == Parameter::Kind::Switch) {
    switch_ = new QCheckBox;
    connect(switch_, &QCheckBox::clicked, this, [this](bool on) { commitOnce(on); });
    return switch_;
  }
  if (parameter_.kind() == Parameter::Kind::Choice) {
    choice_ = new QComboBox;
    for (const Choice& choice : parameter_.choices()) {
      choice_->addItem(QString::fromStdString(choice.label), QString::fromStdString(choice.name));
    }
    choice_->view()->setMinimumWidth(choice_->sizeHint().width());
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->setMinimumContentsLength(9);
    connect(choice_, &QComboBox::activated, this, [this](int index) { commitOnce(parameter_.choices()[index].name); });
    return choice_;
  }
  number_ = new NumberBox(parameter_.range(), parameter_.kind() == Parameter::Kind::Integer,
                          QString::fromStdString(parameter_.info().unit));
  connect(number_, &QDoubleSpinBox::valueChanged, this, [this](double value) { commit(value); });
  connect(number_, &QDoubleSpinBox::editingFinished, this, &ParameterRow::finished);
  return number_;
}

void ParameterRow::addHelp() {
  auto* text = new QLabel(helpHtml(parameter_.info(), "normal"));
  text->setObjectName(QStringLiteral("helpText"));
  text->setWordWrap(true);
  text->setMargin(6);
  text->setBackgroundRole(QPalette::Base);
  text->setAutoFillBackground(true);
  grid_->addWidget(text, 2, LabelColumn, 1, ColumnCount);
  text->hide();

  QToolButton* button = smallButton(QStringLiteral("help"), tr("Explain this setting"));
  button->setCheckable(true);
  connect(button, &QToolButton::toggled, text, &QWidget::setVisible);
  grid_->addWidget(button, 0, HelpColumn);
}

void ParameterRow::addSlider() { addSlider(parameter_.range().low, parameter_.range().high); }

void ParameterRow::addSlider(double low, double high) {
  const NumberRange& range = parameter_.range();
  slider_ = new QSlider(Qt::Horizontal);
  slider_->setAccessibleName(accessibleName());
  slider_->setFocusPolicy(Qt::ClickFocus);
  slider_->installEventFilter(this);
  connect(slider_, &QSlider::valueChanged, this, [this, range](int steps) {
    const double value = range.low + steps * range.step;
    number_->setValue(value >= number_->ceiling() ? range.high : value);
  });
  connect(slider_, &QSlider::sliderReleased, this, &ParameterRow::finished);
  if (QString::fromStdString(parameter_.info().label).size() <= kSymbolLength) {
    grid_->addWidget(slider_, 0, SliderColumn);
  } else {
    grid_->addWidget(slider_, 1, LabelColumn, 1, ResetColumn);
  }
  setSliderRange(low, high);
  fitSlider();
}

void ParameterRow::fitSlider() { slider_->setMinimumWidth(fontMetrics().horizontalAdvance(QString(13, u'0'))); }

void ParameterRow::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange && slider_ != nullptr) fitSlider();
}

void ParameterRow::setSliderRange(double low, double high) {
  const NumberRange& range = parameter_.range();
  const QSignalBlocker quiet(slider_);
  slider_->setRange(qRound((low - range.low) / range.step), qRound((high - range.low) / range.step));
  reload();
}

void ParameterRow::setCeiling(double ceiling) {
  number_->setCeiling(ceiling);
  if (slider_ != nullptr) setSliderRange(parameter_.range().low, ceiling);
}

void ParameterRow::reload() {
  const Parameter::Value value = parameter_.value();
  reset_->setEnabled(value != default_);
  if (switch_ != nullptr) switch_->setChecked(std::get<bool>(value));
  if (choice_ != nullptr) choice_->setCurrentIndex(choice_->findData(QString::fromStdString(parameter_.text())));
  if (number_ == nullptr) return;
  const double number = std::get<double>(value);
  const QSignalBlocker quietNumber(number_);
  const QSignalBlocker quietSlider(slider_);
  // Setting the same value would throw away what is being typed.
  if (std::abs(number_->value() - number) > std::pow(10, -number_->decimals()) / 2) number_->setValue(number);
  if (slider_ != nullptr) slider_->setValue(qRound((number - parameter_.range().low) / parameter_.range().step));
}

void ParameterRow::commit(const Parameter::Value& value) {
  if (attempt(this, [&] { parameter_.set(value); })) emit edited();
  reload();
}

void ParameterRow::commitOnce(const Parameter::Value& value) {
  emit finished();
  commit(value);
  emit finished();
}

bool ParameterRow::eventFilter(QObject* watched, QEvent* event) {
  // Scrolling the panel must not change the settings that pass under the pointer.
  if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) return false;
  event->ignore();
  return true;
}

}  // namespace loupe
