#pragma once

#include <QSplitter>

class QLabel;
class QPlainTextEdit;

namespace loupe {

/// The experiment file as text, beside a list of every setting that it can name.
class DefinitionEditor : public QSplitter {
  Q_OBJECT

 public:
  DefinitionEditor();

  /// Leaves the cursor alone if the text is already this. `problem` is empty when the text is sound.
  void setText(const std::string& text, const QString& problem);

 signals:
  void edited(const std::string& text);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void inkProblem();

  QPlainTextEdit* text_;
  QLabel* problem_;
};

}  // namespace loupe
