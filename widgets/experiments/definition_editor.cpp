#include "widgets/experiments/definition_editor.h"

#include <QEvent>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSignalBlocker>
#include <QTextBrowser>
#include <QVBoxLayout>

#include <fmt/core.h>

#include "core/experiment/setup.h"
#include "core/io/experiment/table_text.h"
#include "widgets/controls/theme.h"
#include "widgets/views/card.h"

namespace loupe {
namespace {

QString referenceHtml() {
  std::string html;
  for (const Parameter& parameter : overridableSettings()) {
    html += fmt::format("<p><b>{}</b> = {}<br>{}<br><i>{}</i></p>", parameter.info().key, parameter.text(),
                        escapeHtml(parameter.info().help), parameter.allowed());
  }
  return QString::fromStdString(html);
}

}  // namespace

DefinitionEditor::DefinitionEditor() : text_(new QPlainTextEdit), problem_(new QLabel) {
  text_->setObjectName(QStringLiteral("definition"));
  text_->setAccessibleName(tr("The experiment file"));
  text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  text_->setTabChangesFocus(true);
  text_->setFrameShape(QFrame::NoFrame);
  problem_->setObjectName(QStringLiteral("definition-problem"));
  problem_->setTextFormat(Qt::PlainText);
  problem_->setWordWrap(true);
  problem_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  inkProblem();
  auto* file = new QWidget;
  auto* column = new QVBoxLayout(file);
  column->setContentsMargins({});
  column->addWidget(text_, 1);
  column->addWidget(problem_);

  auto* reference = new QTextBrowser;
  reference->setFrameShape(QFrame::NoFrame);
  reference->setHtml(referenceHtml());
  addWidget(new Card(tr("Experiment file"), file));
  addWidget(new Card(tr("Settings and their defaults"), reference));
  setSizes({7000, 3000});
  connect(text_, &QPlainTextEdit::textChanged, this, [this] { emit edited(text_->toPlainText().toStdString()); });
}

void DefinitionEditor::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) inkProblem();
  QSplitter::changeEvent(event);
}

void DefinitionEditor::inkProblem() {
  QPalette colors;
  colors.setColor(QPalette::WindowText, inkOf(Ink::Wrong, *this));
  problem_->setPalette(colors);
}

void DefinitionEditor::setText(const std::string& text, const QString& problem) {
  if (text_->toPlainText().toStdString() != text) {
    const QSignalBlocker quiet(text_);
    text_->setPlainText(QString::fromStdString(text));
  }
  problem_->setText(problem);
  problem_->setVisible(!problem.isEmpty());
}

}  // namespace loupe
