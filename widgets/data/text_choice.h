#pragma once

#include <QWidget>
#include <vector>

#include "core/base/parameter.h"

class QComboBox;
class QToolButton;

namespace loupe {

/// A setting whose value is text, picked from suggestions or typed. The empty text is its default.
class TextChoice : public QWidget {
  Q_OBJECT

 public:
  explicit TextChoice(const ParameterInfo& info, bool editable = true);

  /// A value that is none of the choices is shown as it is.
  void present(const std::vector<Choice>& choices, const std::string& value);

 signals:
  void chosen(const std::string& value);

 private:
  void commit();

  QComboBox* box_;
  QToolButton* reset_;
  std::string value_;
  QStringList listed_;
};

}  // namespace loupe
