#include "widgets/data/contact_sheet.h"

#include <QHeaderView>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <span>

#include "widgets/controls/notice.h"
#include "widgets/controls/theme.h"
#include "widgets/views/pictures.h"

namespace loupe {
namespace {

constexpr int kLeastThumbnailHeight = 34;
constexpr int kUsualThumbnailHeight = 44;
constexpr int kMostThumbnailHeight = 72;
constexpr int kThumbnailMargin = 2;

QColor colorOf(FaceRole role, const QWidget& widget) {
  return inkOf(role == FaceRole::Training ? Ink::Estimated
               : role == FaceRole::Probe  ? Ink::Applied
                                          : Ink::Muted,
               widget);
}

void paintBadge(QPainter& painter, const QRectF& picture, Qt::Corner corner, const QString& letter,
                const QColor& color) {
  QRectF badge(0, 0, 12, 12);
  corner == Qt::BottomLeftCorner ? badge.moveBottomLeft(picture.bottomLeft()) : badge.moveTopRight(picture.topRight());
  painter.fillRect(badge, color);
  painter.setPen(qGray(color.rgb()) > 130 ? Qt::black : Qt::white);
  painter.drawText(badge, Qt::AlignCenter, letter);
}

/// With its margin. As large as lets a usual subject's images fill one row of this width, if that is not too small.
QSize cellSizeOf(const FaceSheet& sheet, int room) {
  const Size face = sheet.loaded->dataset().size();
  const double aspect = std::clamp(1.0 * face.width / face.height, 0.5, 3.0);
  const int widest = room / sheet.usualImagesPerSubject - 2 * kThumbnailMargin;
  const auto fitting = static_cast<int>(widest / aspect);
  const int height = fitting < kLeastThumbnailHeight ? kUsualThumbnailHeight : std::min(fitting, kMostThumbnailHeight);
  return QSize(static_cast<int>(height * aspect), height).grownBy(QMargins() + kThumbnailMargin);
}

/// The subjects' names as plain text, where the style would draw a button for every row.
class SubjectNames : public QHeaderView {
 public:
  SubjectNames() : QHeaderView(Qt::Vertical) {
    setSectionResizeMode(Fixed);
    setSectionsClickable(true);
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), palette().base());
    for (int row = std::max(0, logicalIndexAt(0)); row < count() && sectionViewportPosition(row) < height(); ++row) {
      paintSection(&painter, {0, sectionViewportPosition(row), width(), sectionSize(row)}, row);
    }
  }
  void paintSection(QPainter* painter, const QRect& rect, int row) const override {
    const QRect line = rect.adjusted(2, 0, -4, 0);
    painter->setPen(palette().color(QPalette::Text));
    painter->drawText(
        line, Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(model()->headerData(row, Qt::Vertical).toString(), Qt::ElideMiddle, line.width()));
  }
};

}  // namespace

/// Each subject's cells, wrapped into rows of the view's width.
class ContactSheet::Lines : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void wrap(std::shared_ptr<const FaceSheet> sheet, int columns) {
    beginResetModel();
    sheet_ = std::move(sheet);
    columns_ = columns;
    lines_.clear();
    places_.assign(sheet_->cells.size(), {-1, -1});
    for (const SheetGroup& group : sheet_->groups) {
      for (int i = 0; i < std::ssize(group.cells); ++i) {
        if (i % columns == 0) lines_.push_back({&group, i});
        places_[group.cells[i]] = {i % columns, static_cast<int>(lines_.size()) - 1};
      }
    }
    endResetModel();
  }

  [[nodiscard]] const std::shared_ptr<const FaceSheet>& sheet() const { return sheet_; }
  [[nodiscard]] int cellAt(int row, int column) const {
    if (row < 0 || column < 0) return -1;
    const auto& [group, first] = lines_[row];
    return first + column < std::ssize(group->cells) ? group->cells[first + column] : -1;
  }
  [[nodiscard]] int cellAt(const QModelIndex& index) const { return cellAt(index.row(), index.column()); }
  [[nodiscard]] QModelIndex indexOf(int cell) const {
    return cell >= 0 && cell < std::ssize(places_) ? index(places_[cell].y(), places_[cell].x()) : QModelIndex();
  }

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
  }
  [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : columns_; }
  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
    return cellAt(index) < 0 ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    if (cellAt(index) < 0 || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) return {};
    const SheetCell& cell = sheet_->cells[cellAt(index)];
    const QString text = QStringList{nameOf(cell), nameOf(cell.role), cell.findings}.join(u'\n').trimmed();
    return role == Qt::ToolTipRole ? plainTip(text) : text;
  }

  [[nodiscard]] QVariant headerData(int row, Qt::Orientation orientation, int role) const override {
    if (orientation == Qt::Horizontal || row < 0 || row >= std::ssize(lines_)) return {};
    const auto& [group, first] = lines_[row];
    if (role == Qt::ToolTipRole)
      return plainTip(tr("%1: %2 images").arg(group->subject, QString::number(group->cells.size())));
    return role == Qt::DisplayRole ? (first == 0 ? group->subject : QString()) : QVariant();
  }

 private:
  struct Line {
    const SheetGroup* group;
    int first;
  };

  std::shared_ptr<const FaceSheet> sheet_;
  int columns_ = 0;
  std::vector<Line> lines_;
  std::vector<QPoint> places_;  // Of each cell.
};

class ContactSheet::Thumbnails : public QStyledItemDelegate {
 public:
  explicit Thumbnails(ContactSheet* view) : QStyledItemDelegate(view), view_(*view) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const int at = view_.lines_->cellAt(index);
    if (at < 0) return;
    const SheetCell& cell = view_.lines_->sheet()->cells[at];
    const QRectF picture = option.rect.marginsRemoved(QMargins() + kThumbnailMargin);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
      painter->fillRect(option.rect, option.palette.brush(QPalette::Active, QPalette::Highlight));
    }
    painter->setOpacity(cell.role == FaceRole::LeftOut ? 0.35 : 1);
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(picture, toQImage(*cell.picture));
    painter->setOpacity(1);
    QFont small = option.font;
    small.setPixelSize(10);
    small.setBold(true);
    painter->setFont(small);
    if (cell.role != FaceRole::Unused) {
      const QString letter = cell.role == FaceRole::LeftOut ? QStringLiteral("×") : nameOf(cell.role).left(1);
      paintBadge(*painter, picture, Qt::BottomLeftCorner, letter, colorOf(cell.role, view_));
    }
    if (!cell.findings.isEmpty())
      paintBadge(*painter, picture, Qt::TopRightCorner, QStringLiteral("!"), inkOf(Ink::Wrong, view_));
    if (option.state.testFlag(QStyle::State_HasFocus)) {
      painter->setPen(option.palette.color(QPalette::Text));
      painter->drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5));
    }
    painter->restore();
  }

 private:
  const ContactSheet& view_;
};

ContactSheet::ContactSheet() : lines_(new Lines(this)) {
  setAccessibleName(tr("Contact sheet"));
  setVerticalHeader(new SubjectNames);
  setModel(lines_);
  setItemDelegate(new Thumbnails(this));
  setFrameShape(QFrame::NoFrame);
  setShowGrid(false);
  setTabKeyNavigation(false);
  setVerticalScrollMode(ScrollPerPixel);
  // Always on, or the bar's coming and going would change how many columns fit, and so whether it is needed.
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  horizontalHeader()->hide();
  horizontalHeader()->setMinimumSectionSize(1);
  const auto tell = [this] {
    if (!layingOut_) emit choiceChanged();
  };
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, tell);
  connect(selectionModel(), &QItemSelectionModel::currentChanged, this, tell);
  connect(this, &QTableView::activated, this,
          [this](const QModelIndex& index) { emit cellActivated(lines_->cellAt(index)); });
}

void ContactSheet::setSheet(std::shared_ptr<const FaceSheet> sheet) {
  const auto& old = lines_->sheet();
  const bool same = old && old->loaded->source == sheet->loaded->source && old->cells.size() == sheet->cells.size();
  qsizetype letters = 3;
  for (const SheetGroup& group : sheet->groups) letters = std::max(letters, group.subject.size());
  verticalHeader()->setFixedWidth(
      fontMetrics().horizontalAdvance(u'0') * static_cast<int>(std::min<qsizetype>(letters, 16)) + 12);
  layOut(std::move(sheet), same);
  emit choiceChanged();
}

void ContactSheet::layOut(std::shared_ptr<const FaceSheet> sheet, bool keepsChoice) {
  const QScopedValueRollback busy(layingOut_, true);
  const std::vector<int> selected = keepsChoice ? selectedCells() : std::vector<int>();
  const int current = keepsChoice ? currentCell() : -1;
  const double scrolled =
      keepsChoice ? 1.0 * verticalScrollBar()->value() / std::max(1, verticalHeader()->length()) : 0;
  const QSize cellSize = cellSizeOf(*sheet, room());
  horizontalHeader()->setDefaultSectionSize(cellSize.width());
  verticalHeader()->setDefaultSectionSize(cellSize.height());
  laidOutRoom_ = room();
  lines_->wrap(std::move(sheet), std::max(1, room() / cellSize.width()));
  doItemsLayout();

  // Qt is slow with many ranges, so a very large selection is let go.
  constexpr std::size_t kMostKept = 1000;
  QItemSelection selection;
  for (const int cell : std::span(selected).first(selected.size() <= kMostKept ? selected.size() : 0)) {
    if (indexOf(cell).isValid()) selection.select(indexOf(cell), indexOf(cell));
  }
  const QModelIndex focus = indexOf(current).isValid() ? indexOf(current) : lines_->index(0, 0);
  selectionModel()->select(selection.empty() ? QItemSelection(focus, focus) : selection,
                           QItemSelectionModel::ClearAndSelect);
  selectionModel()->setCurrentIndex(focus, QItemSelectionModel::NoUpdate);
  verticalScrollBar()->setValue(qRound(scrolled * verticalHeader()->length()));
}

int ContactSheet::room() const {
  return width() - verticalHeader()->maximumWidth() - verticalScrollBar()->sizeHint().width();
}

void ContactSheet::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  if (lines_->sheet() && !layingOut_ && room() != laidOutRoom_) layOut(lines_->sheet(), true);
}

void ContactSheet::choose(int cell) {
  if (!indexOf(cell).isValid()) return;
  selectionModel()->setCurrentIndex(indexOf(cell), QItemSelectionModel::ClearAndSelect);
  scrollTo(indexOf(cell));
}

int ContactSheet::currentCell() const { return lines_->cellAt(currentIndex()); }
QModelIndex ContactSheet::indexOf(int cell) const { return lines_->indexOf(cell); }

std::vector<int> ContactSheet::selectedCells() const {
  std::vector<int> cells;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) {
      for (int column = range.left(); column <= range.right(); ++column) cells.push_back(lines_->cellAt(row, column));
    }
  }
  std::erase(cells, -1);
  return cells;
}

}  // namespace loupe
