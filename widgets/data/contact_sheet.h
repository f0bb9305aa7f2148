#pragma once

#include <QTableView>

#include "widgets/data/face_sheet.h"

namespace loupe {

/// Thumbnails by subject, marked with their roles. Only what is in view is drawn, so any number scroll alike.
class ContactSheet : public QTableView {
  Q_OBJECT

 public:
  ContactSheet();

  /// Keeps the selection and the scroll position while the source stays the same.
  void setSheet(std::shared_ptr<const FaceSheet> sheet);
  /// Selects a cell alone, and scrolls to it.
  void choose(int cell);

  /// -1 for none.
  [[nodiscard]] int currentCell() const;
  [[nodiscard]] std::vector<int> selectedCells() const;
  /// Not valid when the filter hides it.
  [[nodiscard]] QModelIndex indexOf(int cell) const;

 signals:
  void choiceChanged();
  void cellActivated(int cell);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Lines;
  class Thumbnails;
  void layOut(std::shared_ptr<const FaceSheet> sheet, bool keepsChoice);
  /// The width that thumbnails may take.
  [[nodiscard]] int room() const;

  Lines* lines_;
  int laidOutRoom_ = 0;
  bool layingOut_ = false;
};

}  // namespace loupe
