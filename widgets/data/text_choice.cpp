#include "widgets/data/text_choice.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "widgets/controls/buttons.h"
#include "widgets/controls/notice.h"

namespace loupe {

TextChoice::TextChoice(const ParameterInfo& info, bool editable)
    : box_(new QComboBox), reset_(smallButton(QStringLiteral("reset"), tr("Reset"))) {
  const QString label = QString::fromStdString(info.label);
  setObjectName(QString::fromStdString(info.key));
  setAccessibleName(label);
  setToolTip(plainTip(QString::fromStdString(info.help)));
  box_->setAccessibleName(label);
  box_->setEditable(editable);
  box_->setInsertPolicy(QComboBox::NoInsert);
  box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(2);
  row->addWidget(new QLabel(label), 4);
  row->addWidget(box_, 6);
  row->addWidget(reset_);
  row->addSpacing(reset_->sizeHint().width() + 2);  // Where other rows have their help.

  connect(box_, &QComboBox::activated, this, &TextChoice::commit);
  connect(reset_, &QToolButton::clicked, this, [this] { emit chosen({}); });
  if (!editable) return;
  box_->setCompleter(nullptr);
  connect(box_->lineEdit(), &QLineEdit::editingFinished, this, &TextChoice::commit);
}

void TextChoice::present(const std::vector<Choice>& choices, const std::string& value) {
  QStringList listed{QString::fromStdString(value)};
  for (const Choice& choice : choices) listed << QString::fromStdString(choice.label);
  if (std::exchange(listed_, listed) == listed) return;
  value_ = value;
  box_->clear();
  for (const Choice& choice : choices)
    box_->addItem(QString::fromStdString(choice.label), QString::fromStdString(choice.name));
  if (box_->findData(listed.front()) < 0) box_->addItem(listed.front(), listed.front());
  box_->setCurrentIndex(box_->findData(listed.front()));
  box_->view()->setMinimumWidth(std::min(box_->view()->sizeHintForColumn(0) + 24, 600));
  if (box_->isEditable()) box_->lineEdit()->setCursorPosition(0);
  reset_->setEnabled(!value.empty());
}

void TextChoice::commit() {
  const int index = box_->findText(box_->currentText());
  const std::string value =
      (index >= 0 ? box_->itemData(index).toString() : box_->currentText().trimmed()).toStdString();
  // It shows the document's value until the document changes, which it will not if the new one is refused.
  box_->setCurrentIndex(box_->findData(QString::fromStdString(value_)));
  if (value != value_) emit chosen(value);
}

}  // namespace loupe
