#include "widgets/experiments/sweep_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QVBoxLayout>
#include <algorithm>

#include "widgets/controls/notice.h"

namespace loupe {
namespace {

/// Something to start from: every choice, or a few steps on from the default.
QString suggestedValues(const Parameter& parameter) {
  if (parameter.kind() == Parameter::Kind::Switch) return QStringLiteral("false, true");
  QStringList values;
  for (const Choice& choice : parameter.choices()) values << QString::fromStdString(choice.name);
  if (!values.empty()) return values.join(QStringLiteral(", "));
  const NumberRange& range = parameter.range();
  const double usual = std::get<double>(parameter.value());
  const bool byWord = !range.highName.empty() || !range.lowName.empty();
  for (int i = 0; i < 4; ++i) {
    const double value = byWord ? 10 << i : usual + i * range.step;
    if (value <= range.high) values << QString::number(value);
  }
  return values.join(QStringLiteral(", "));
}

}  // namespace

SweepEditor::SweepEditor() {
  setObjectName(QStringLiteral("sweep"));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(3);
  std::vector<ParameterInfo> sorted;
  for (const Parameter& parameter : overridableSettings()) sorted.push_back(parameter.info());
  std::ranges::sort(sorted, {}, &ParameterInfo::key);

  for (int number = 1; Line & line : lines_) {
    line = {new QComboBox, new QLineEdit};
    line.key->setObjectName(QStringLiteral("sweep-key-%1").arg(number));
    line.values->setObjectName(QStringLiteral("sweep-values-%1").arg(number));
    line.key->addItem(number++ == 1 ? tr("No sweep") : tr("No second setting"));
    for (const ParameterInfo& info : sorted) {
      line.key->addItem(QString::fromStdString(info.key));
      line.key->setItemData(line.key->count() - 1, plainTip(QString::fromStdString(info.help)), Qt::ToolTipRole);
    }
    line.key->setToolTip(tr("A setting to try at several values, each of which is a row of the table."));
    line.key->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    line.values->setToolTip(tr("The values, with commas between them."));
    line.values->hide();
    column->addWidget(line.key);
    column->addWidget(line.values);
    connect(line.key, &QComboBox::activated, this, [this, line](int index) {
      if (index > 0)
        line.values->setText(
            suggestedValues(findParameter(overridableSettings(), line.key->currentText().toStdString())));
      line.values->setVisible(index > 0);
      commit();
    });
    connect(line.values, &QLineEdit::editingFinished, this, &SweepEditor::commit);
  }
}

void SweepEditor::setSweep(const Sweep& sweep) {
  if (std::exchange(shown_, sweep) == sweep) return;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const SweptSetting swept = i < sweep.size() ? sweep[i] : SweptSetting{};
    QStringList values;
    for (const std::string& value : swept.values) values << QString::fromStdString(value);
    const QString key = QString::fromStdString(swept.key);
    lines_[i].key->setCurrentIndex(std::max(0, lines_[i].key->findText(key)));
    lines_[i].values->setText(values.join(QStringLiteral(", ")));
    lines_[i].values->setVisible(i < sweep.size());
  }
}

void SweepEditor::commit() {
  static const QRegularExpression separators(QStringLiteral(R"([,;\s]+)"));
  Sweep sweep;
  for (const Line& line : lines_) {
    if (line.key->currentIndex() == 0) continue;
    SweptSetting& swept = sweep.emplace_back(SweptSetting{line.key->currentText().toStdString(), {}});
    for (const QString& value : line.values->text().split(separators, Qt::SkipEmptyParts))
      swept.values.push_back(value.toStdString());
  }
  if (sweep != shown_) emit edited(sweep);
}

}  // namespace loupe
