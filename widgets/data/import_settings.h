#pragma once

#include <QObject>

#include "widgets/controls/section.h"
#include "widgets/data/face_sheet.h"

class QLabel;

namespace loupe {

class TextChoice;

/// The controls of Document::import, in a section of the page.
class ImportSettings : public QObject {
  Q_OBJECT

 public:
  ImportSettings(Session& session, Section& section);

  /// What the automatic values have come to, and what else could be chosen.
  void setSheet(std::shared_ptr<const FaceSheet> sheet);

 private:
  using Apply = std::function<void(ImportOptions&, const std::string& value)>;
  TextChoice* addChoice(const ParameterInfo& info, const Apply& apply, const Section::Condition& when);
  void addCropping(const Section::Condition& when);
  void reload();
  /// The sheet's import, unless it is of another source.
  [[nodiscard]] const ImportResult* imported() const;

  Session& session_;
  Section& section_;
  std::shared_ptr<const FaceSheet> sheet_;
  TextChoice* size_ = nullptr;
  TextChoice* storedSize_ = nullptr;
  TextChoice* cropping_ = nullptr;
  TextChoice* naming_ = nullptr;
  QLabel* namingText_;
};

}  // namespace loupe
