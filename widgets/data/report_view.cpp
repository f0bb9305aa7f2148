#include "widgets/data/report_view.h"

#include <QHeaderView>
#include <QPainter>
#include <array>
#include <span>

#include "core/base/csv.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/theme.h"
#include "widgets/views/picture_export.h"

namespace loupe {
namespace {

constexpr std::array kReportColumns = {&ReportLine::kind, &ReportLine::file, &ReportLine::reason};

}  // namespace

class ReportView::Findings : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void setSheet(std::shared_ptr<const FaceSheet> sheet) {
    // Another split or filter leaves the report, and the user's place in it, as they are.
    if (sheet_ && sheet_->loaded == sheet->loaded) return;
    beginResetModel();
    sheet_ = std::move(sheet);
    endResetModel();
  }

  [[nodiscard]] std::span<const ReportLine> lines() const {
    return sheet_ ? sheet_->report : std::span<const ReportLine>();
  }
  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(lines().size());
  }
  [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : kReportColumns.size();
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid()) return {};
    const QString& text = lines()[index.row()].*kReportColumns[index.column()];
    return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? plainTip(text) : QVariant();
  }

  [[nodiscard]] std::string toCsv() const {
    CsvWriter csv;
    for (const char* heading : {"kind", "file", "reason"}) csv << heading;
    csv.endRow();
    for (const ReportLine& line : lines()) {
      for (const auto column : kReportColumns) csv << (line.*column).toStdString();
      csv.endRow();
    }
    return csv.text();
  }

 private:
  std::shared_ptr<const FaceSheet> sheet_;
};

ReportView::ReportView() : findings_(new Findings(this)) {
  setAccessibleName(tr("Import report"));
  setModel(findings_);
  setFrameShape(QFrame::NoFrame);
  setShowGrid(false);
  setTabKeyNavigation(false);
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
  verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 4);
  setVerticalScrollMode(ScrollPerPixel);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // Or wrapping and the bar would keep changing each other.
  horizontalHeader()->hide();
  horizontalHeader()->setStretchLastSection(true);
  setColumnWidth(0, 11 * fontMetrics().horizontalAdvance(u'0'));
  setColumnWidth(1, 22 * fontMetrics().horizontalAdvance(u'0'));
  offerExport(this, QStringLiteral("import-report"), [this] { return findings_->toCsv(); });
  const auto choose = [this](const QModelIndex& index) {
    if (!index.isValid() || !selectionModel()->isSelected(index)) return;
    resizeRowToContents(index.row());
    emit cellChosen(findings_->lines()[index.row()].cell);
  };
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this, choose] { choose(selectedIndexes().value(0)); });
  connect(this, &QTableView::clicked, this, choose);
}

void ReportView::setSheet(std::shared_ptr<const FaceSheet> sheet) {
  findings_->setSheet(std::move(sheet));
  wrapFirstLines();
}

void ReportView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  wrapFirstLines();
}

// Measuring every line of a long report would stall; a later one is wrapped when it is chosen.
void ReportView::wrapFirstLines() {
  for (int row = 0; row < std::min(30, findings_->rowCount({})); ++row) resizeRowToContents(row);
}

void ReportView::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  if (!findings_->lines().empty()) return;
  QPainter painter(viewport());
  painter.setPen(inkOf(Ink::Muted, *this));
  painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Nothing was skipped or flagged."));
}

}  // namespace loupe
