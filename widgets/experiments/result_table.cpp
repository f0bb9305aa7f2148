#include "widgets/experiments/result_table.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include <fmt/format.h>

#include "core/io/experiment/table_latex.h"
#include "core/io/experiment/table_text.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/theme.h"

namespace loupe {

class ResultTable::Entries : public QAbstractTableModel {
 public:
  explicit Entries(QWidget& view) : QAbstractTableModel(&view), view_(view) {}

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Table::Entry& entryAt(const QModelIndex& at) const {
    return table_.lines[at.row()].entries[at.column()];
  }

  void setTable(Table table) {
    const bool sameShape = table.columns == table_.columns && !table.lines.empty() &&
                           std::ranges::equal(table.lines, table_.lines, {}, &Table::Line::label, &Table::Line::label);
    if (!sameShape) beginResetModel();
    table_ = std::move(table);
    if (!sameShape) return endResetModel();
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
  }

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.lines.size());
  }
  [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
  }

  [[nodiscard]] QVariant data(const QModelIndex& at, int role) const override {
    const Table::Entry& entry = entryAt(at);
    if (role == Qt::DisplayRole) return QString::fromStdString(entry.plain());
    if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
    return style(table_.lines[at.row()], entry.strong, role);
  }

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation == Qt::Horizontal) {
      if (role != Qt::DisplayRole) return {};
      return QString::fromStdString(table_.columns[section]).replace(" − ", "\n− ").replace(", ", ",\n");
    }
    const Table::Line& line = table_.lines[section];
    return role == Qt::DisplayRole ? QString::fromStdString((line.secondary ? "    " : "") + line.label)
                                   : style(line, false, role);
  }

 private:
  [[nodiscard]] QVariant style(const Table::Line& line, bool strong, int role) const {
    if (role == Qt::ForegroundRole && line.secondary) return inkOf(Ink::Muted, view_);
    if (role == Qt::ToolTipRole)
      return plainTip(QString::fromStdString(fmt::format("{}\n{}", table_.caption, fmt::join(table_.footnotes, "\n"))));
    if (role != Qt::FontRole) return {};
    QFont font = view_.font();
    font.setBold(strong);
    font.setItalic(line.secondary);
    return font;
  }

  QWidget& view_;
  Table table_;
};

ResultTable::ResultTable() : entries_(new Entries(*this)) {
  setObjectName(QStringLiteral("results"));
  setAccessibleName(tr("Results"));
  setModel(entries_);
  setFrameShape(QFrame::NoFrame);
  setSelectionMode(SingleSelection);
  setTabKeyNavigation(false);
  setShowGrid(false);
  verticalHeader()->viewport()->setBackgroundRole(QPalette::Base);
  setWordWrap(false);
  setCornerButtonEnabled(false);
  setHorizontalScrollMode(ScrollPerPixel);
  horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setResizeContentsPrecision(40);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setHighlightSections(false);
  verticalHeader()->setMinimumSectionSize(0);
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
    if (!selected.empty()) emit cellChosen(entries_->entryAt(selected.front().topLeft()).cell);
  });

  setContextMenuPolicy(Qt::ActionsContextMenu);
  const auto copy = [](const std::string& text) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
  };
  addAction(tr("Copy as &LaTeX"), this, [this, copy] { copy(toLatex({entries_->table()})); });
  addAction(tr("Copy as &Markdown"), this, [this, copy] { copy(toMarkdown(entries_->table())); });
}

void ResultTable::setTable(Table table) {
  entries_->setTable(std::move(table));
  fitColumns();
}

void ResultTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fitColumns();
}

void ResultTable::fitColumns() {
  const int columns = entries_->columnCount({});
  if (columns == 0) return;
  resizeColumnsToContents();
  const int spare = std::max(0, viewport()->width() - horizontalHeader()->length()) / columns;
  for (int column = 0; column < columns; ++column) setColumnWidth(column, columnWidth(column) + spare);
}

}  // namespace loupe
