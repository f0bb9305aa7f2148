#pragma once

#include <QWidget>

#include "widgets/data/face_sheet.h"
#include "widgets/session/session.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStringListModel;

namespace loupe {

class CropEditor;
class ImageView;

/// Corrects the chosen images: the crop of the current one, and the subject and exclusion of all.
class FacePanel : public QWidget {
  Q_OBJECT

 public:
  explicit FacePanel(Session& session);

  /// `current` is -1 for none.
  void showCells(std::shared_ptr<const FaceSheet> sheet, int current, std::vector<int> selected);
  void toggleExcluded();
  void startRenaming();

 private:
  void layOut();
  void loadPhoto();
  void showCorrections();
  void relabel();
  [[nodiscard]] const ImportItem* currentItem() const;
  /// Changes the corrections of each selected image, as one step.
  void correctSelected(const QString& text, const std::function<void(ImportEdits&, const std::string& name)>& change);

  Session& session_;
  std::shared_ptr<const FaceSheet> sheet_;
  int current_ = -1;
  std::vector<int> selected_;
  std::string photoShown_;

  CropEditor* editor_;
  ImageView* preview_;
  QLabel* status_;
  QLineEdit* subject_;
  QStringListModel* knownSubjects_;
  QCheckBox* excluded_;
  QPushButton* restore_;
  Job photoJob_;
};

}  // namespace loupe
