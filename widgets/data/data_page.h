#pragma once

#include "widgets/controls/page.h"
#include "widgets/data/face_sheet.h"

class QComboBox;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace loupe {

class Card;
class ContactSheet;
class FacePanel;
class ImportSettings;
class ReportView;
class SizeChooser;
class StrangersPanel;

/// The dataset as it was imported and split, and the user's corrections to it.
class DataPage : public Page {
  Q_OBJECT

 public:
  explicit DataPage(Session& session);

  [[nodiscard]] std::vector<QStringList> commands() const override;

 protected:
  void refresh() override;
  [[nodiscard]] bool isStale() const override;

 private:
  void layOut();
  void connectParts();
  void addSheetActions();
  void offerSizes();
  void showSheet(FaceSheet sheet);
  void showHeadings();
  void fitTabs();
  void showChoice();
  void reveal(int cell);
  void inspect(int cell);

  ContactSheet* contactSheet_;
  SizeChooser* sizeChooser_;
  QStackedWidget* faces_;
  Card* facesCard_;
  QComboBox* filter_;
  FacePanel* facePanel_;
  Card* faceCard_;
  QTabWidget* tabs_;
  QSplitter* rows_ = nullptr;
  bool rowsDragged_ = false;
  ReportView* report_;
  StrangersPanel* strangers_;
  ImportSettings* importSettings_;

  FaceSheet requested_;  // Only what it is to be made from.
  std::shared_ptr<const FaceSheet> sheet_;
  std::exception_ptr failureShown_;
  int cellToReveal_ = -1;
  Job sheetJob_;
};

}  // namespace loupe
