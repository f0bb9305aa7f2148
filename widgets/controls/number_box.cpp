#include "widgets/controls/number_box.h"

#include <QKeyEvent>
#include <cmath>

namespace loupe {

NumberBox::NumberBox(NumberRange range, bool whole, const QString& unit)
    : range_(std::move(range)),
      whole_(whole),
      unit_(unit.isEmpty() || unit == u'°' ? unit : u' ' + unit),
      ceiling_(range_.high) {
  setLocale(QLocale::c());
  setDecimals(whole ? 0 : std::max(1, 1 - static_cast<int>(std::floor(std::log10(range_.step)))));
  setRange(range_.low, range_.high);
  setSingleStep(range_.step);
  setKeyboardTracking(false);
  setAccelerated(true);
}

QString NumberBox::withoutUnit(QString text) const {
  return text.remove(unit_.trimmed()).replace(u',', u'.').trimmed();
}

QString NumberBox::textFromValue(double number) const {
  if (number == range_.low && !range_.lowName.empty()) return QString::fromStdString(range_.lowName);
  if (number == range_.high && !range_.highName.empty()) return QString::fromStdString(range_.highName);
  return QString::number(number + 0.0, 'g', 10) + unit_;
}

double NumberBox::valueFromText(const QString& text) const {
  const std::string word = text.trimmed().toStdString();
  if (word == range_.lowName) return range_.low;
  if (word == range_.highName) return range_.high;
  const double typed = withoutUnit(text).toDouble();
  const double number = whole_ ? range_.low + std::round((typed - range_.low) / range_.step) * range_.step : typed;
  return std::clamp(number, range_.low, range_.high);
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
  const std::string word = text.trimmed().toStdString();
  bool isNumber = false;
  isNumber = std::isfinite(withoutUnit(text).toDouble(&isNumber)) && isNumber;
  const bool isWord = !word.empty() && (word == range_.lowName || word == range_.highName);
  return isNumber || isWord ? QValidator::Acceptable : QValidator::Intermediate;
}

QSize NumberBox::sizeHint() const {
  const QString typical = unit_.size() > 3 ? "00" + unit_ : QStringLiteral("-00.00 px");
  return {fontMetrics().horizontalAdvance(typical) + 28, QDoubleSpinBox::sizeHint().height()};
}

bool NumberBox::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    // Undo is the document's, not the text field's.
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return true;
  }
  return QDoubleSpinBox::event(event);
}

void NumberBox::stepBy(int steps) {
  const double next = std::min(value(), ceiling_) + steps * singleStep();
  setValue(next >= ceiling_ && !range_.highName.empty() ? range_.high : next);
  selectAll();
}

}  // namespace loupe
