#include "widgets/inspect/probe_strip.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

#include "widgets/controls/notice.h"
#include "widgets/controls/theme.h"
#include "widgets/inspect/match_rows.h"
#include "widgets/views/pictures.h"

namespace loupe {
namespace {

/// It grows with the type, for presenter mode.
int stripCellFor(const QFontMetrics& type) { return std::max(32, 2 * type.height()) + 6; }

class ProbeDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
    return {stripCellFor(option.fontMetrics), stripCellFor(option.fontMetrics)};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const auto picture = index.data(Qt::DecorationRole).value<QImage>();
    const QRectF target = fitInside(picture.size(), option.rect.adjusted(3, 3, -3, -3)).toRect();
    if (option.state.testFlag(QStyle::State_Selected)) {
      painter->fillRect(target.adjusted(-3, -3, 3, 3), option.palette.highlight());
    }
    drawSharp(*painter, target, picture);
    const QVariant right = index.data(ProbeListModel::RightRole);
    if (!right.isValid()) return;

    const int side = option.rect.height() / 3;
    const QRectF badge(target.right() + 2 - side, target.bottom() + 2 - side, side, side);
    QFont mark = option.font;
    mark.setPixelSize(side - 2);
    mark.setBold(true);
    painter->save();
    painter->setOpacity(index.data(ProbeListModel::StaleRole).toBool() ? 0.4 : 1);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(inkOf(right.toBool() ? Ink::Right : Ink::Wrong, *option.widget));
    painter->drawEllipse(badge);
    painter->setFont(mark);
    painter->setPen(option.palette.color(QPalette::Base));
    painter->drawText(badge, Qt::AlignCenter, verdictMark(right.toBool()));
    painter->restore();
  }
};

}  // namespace

void ProbeListModel::setProbes(std::shared_ptr<const Divided> divided) {
  if (divided == divided_) return;
  beginResetModel();
  divided_ = std::move(divided);
  survey_.reset();
  endResetModel();
}

void ProbeListModel::setSurvey(SharedSurvey survey, bool stale) {
  if (survey && survey->trained->divided != divided_) survey.reset();
  if (survey == survey_ && stale == stale_) return;
  survey_ = std::move(survey);
  stale_ = stale;
  if (rowCount() > 0) emit dataChanged(index(0), index(rowCount() - 1), {RightRole, StaleRole});
}

QModelIndex ProbeListModel::indexOfFace(int face) const {
  if (!divided_) return {};
  const FaceIndices& faces = divided_->choosableFaces();
  const auto found = std::ranges::lower_bound(faces, face);
  return found != faces.end() && *found == face ? index(static_cast<int>(found - faces.begin())) : QModelIndex();
}

int ProbeListModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() || !divided_ ? 0 : static_cast<int>(divided_->choosableFaces().size());
}

QVariant ProbeListModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const int position = divided_->choosableFaces()[index.row()];
  const Face& face = divided_->dataset().faces[position];
  if (role == FaceRole) return position;
  if (role == StaleRole) return stale_;
  if (role == Qt::DecorationRole) return toQImage(face.image);
  if (role == Qt::AccessibleTextRole) return QString::fromStdString(face.origin);
  if (role == Qt::ToolTipRole) return plainTip(QString::fromStdString(face.origin));
  if (role != RightRole || !survey_) return {};
  const std::optional<bool> right = survey_->isRight(position);
  return right ? QVariant(*right) : QVariant();
}

ProbeStrip::ProbeStrip() : probes_(new ProbeListModel(this)) {
  setAccessibleName(tr("Probes"));
  setModel(probes_);
  setItemDelegate(new ProbeDelegate(this));
  setFlow(LeftToRight);
  setUniformItemSizes(true);
  setFrameShape(NoFrame);
  setHorizontalScrollMode(ScrollPerPixel);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  fitHeight();
}

void ProbeStrip::fitHeight() {
  setFixedHeight(stripCellFor(fontMetrics()) + horizontalScrollBar()->sizeHint().height());
}

void ProbeStrip::changeEvent(QEvent* event) {
  QListView::changeEvent(event);
  if (event->type() == QEvent::FontChange) fitHeight();
}

bool ProbeStrip::chooseNextWrong() {
  const int rows = probes_->rowCount();
  for (int ahead = 1; ahead <= rows; ++ahead) {
    const QModelIndex next = probes_->index((currentIndex().row() + ahead) % rows);
    if (next.data(ProbeListModel::RightRole) != QVariant(false)) continue;
    setCurrentIndex(next);
    return true;
  }
  return false;
}

void ProbeStrip::showFace(int face) {
  const QSignalBlocker quiet(this);
  const QModelIndex index = probes_->indexOfFace(face);
  if (index == currentIndex()) return;
  if (!viewport()->rect().contains(visualRect(index))) scrollTo(index, PositionAtCenter);
  setCurrentIndex(index);
}

void ProbeStrip::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QListView::currentChanged(current, previous);
  if (current.isValid()) emit faceChosen(current.data(ProbeListModel::FaceRole).toInt());
}

void ProbeStrip::focusInEvent(QFocusEvent* /*event*/) {
  // A list would make its first item current, and so replace an outside probe.
  viewport()->update();
}

void ProbeStrip::wheelEvent(QWheelEvent* event) {
  horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().x() - event->angleDelta().y());
}

}  // namespace loupe
