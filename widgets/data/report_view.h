#pragma once

#include <QTableView>

#include "widgets/data/face_sheet.h"

namespace loupe {

/// The import report, a line a finding.
class ReportView : public QTableView {
  Q_OBJECT

 public:
  ReportView();
  void setSheet(std::shared_ptr<const FaceSheet> sheet);

 signals:
  void cellChosen(int cell);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Findings;
  void wrapFirstLines();

  Findings* findings_;
};

}  // namespace loupe
