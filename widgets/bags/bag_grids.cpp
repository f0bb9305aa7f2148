#include "widgets/bags/bag_grids.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "core/base/csv.h"
#include "widgets/controls/theme.h"
#include "widgets/views/picture_export.h"
#include "widgets/views/pictures.h"

namespace loupe {
namespace {

constexpr double kBagGap = 12;

int rowsFor(std::ptrdiff_t items, int across) { return static_cast<int>((items + across - 1) / across); }

}  // namespace

BagGrids::BagGrids() {
  setObjectName(QStringLiteral("bags"));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  offerExport(this, QStringLiteral("bags"), [this] { return numbers(); });
}

void BagGrids::setBags(std::vector<Bag> bags) {
  bags_ = std::move(bags);
  update();
}

// Tries each number of bags a row, and keeps the one with the largest cells.
BagGrids::Arrangement BagGrids::arrange() const {
  const std::vector<Instance>& first = bags_.front().instances;
  const int cellsAcross = static_cast<int>(std::ceil(std::sqrt(first.size())));
  const int cellsDown = rowsFor(std::ssize(first), cellsAcross);
  const QSizeF extra(kBagGap, fontMetrics().height() + 4);
  Arrangement best{.cellsAcross = cellsAcross};
  for (int across = 1; across <= std::ssize(bags_); ++across) {
    const int down = rowsFor(std::ssize(bags_), across);
    const QSizeF room(((width() + kBagGap) / across - extra.width()) / cellsAcross,
                      (static_cast<double>(height()) / down - extra.height()) / cellsDown);
    const QSizeF cell = QSizeF(first.front().picture.size()).scaled(room.expandedTo({1, 1}), Qt::KeepAspectRatio);
    if (cell.width() <= best.cell.width()) continue;
    const QSizeF bag = QSizeF(cell.width() * cellsAcross, cell.height() * cellsDown) + extra;
    const QPointF origin((width() + kBagGap - across * bag.width()) / 2, (height() - down * bag.height()) / 2);
    best = {across, cellsAcross, cell, bag, origin + QPointF(0, extra.height())};
  }
  return best;
}

QRectF BagGrids::cellOf(const Arrangement& arrangement, int bag, int instance) const {
  const auto [bagRow, bagColumn] = std::div(bag, arrangement.bagsAcross);
  const auto [row, column] = std::div(instance, arrangement.cellsAcross);
  const QPointF offset(bagColumn * arrangement.bag.width() + column * arrangement.cell.width(),
                       bagRow * arrangement.bag.height() + row * arrangement.cell.height());
  return {arrangement.origin + offset, arrangement.cell};
}

void BagGrids::paintEvent(QPaintEvent* /*event*/) {
  if (bags_.empty()) return;
  QPainter painter(this);
  const Arrangement arrangement = arrange();
  QColor fade = palette().color(QPalette::Base);
  fade.setAlphaF(0.6F);
  for (int b = 0; b < std::ssize(bags_); ++b) {
    const std::vector<Instance>& instances = bags_[b].instances;
    const QString kept = tr("%1 kept").arg(std::ranges::count(instances, true, &Instance::kept));
    QRectF heading(QPointF(), QSizeF(arrangement.bag.width() - kBagGap - 2, fontMetrics().height() + 2));
    heading.moveBottomLeft(cellOf(arrangement, b, 0).topLeft() + QPointF(1, 0));
    const int nameWidth = qRound(heading.width()) - fontMetrics().horizontalAdvance(kept) - 8;
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(heading, Qt::AlignLeft, fontMetrics().elidedText(bags_[b].name, Qt::ElideLeft, nameWidth));
    painter.setPen(inkOf(Ink::Muted, *this));
    painter.drawText(heading, Qt::AlignRight, kept);
    for (int i = 0; i < std::ssize(instances); ++i) {
      const QRectF cell = cellOf(arrangement, b, i).adjusted(1, 1, -1, -1);
      const QRectF inside = cell.adjusted(2, 2, -2, -2);
      if (instances[i].kept) painter.fillRect(cell, inkOf(Ink::Right, *this));
      drawSharp(painter, inside, instances[i].picture);
      if (!instances[i].kept) painter.fillRect(cell, fade);
    }
  }
}

QString BagGrids::tipAt(QPointF position) const {
  if (bags_.empty()) return {};
  const Arrangement arrangement = arrange();
  for (int b = 0; b < std::ssize(bags_); ++b) {
    for (int i = 0; i < std::ssize(bags_[b].instances); ++i) {
      if (!cellOf(arrangement, b, i).contains(position)) continue;
      const Instance& instance = bags_[b].instances[i];
      return (instance.kept ? tr("Kept; %1 px off") : tr("Dropped; %1 px off")).arg(instance.misalignment, 0, 'f', 2);
    }
  }
  return {};
}

bool BagGrids::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto& help = *static_cast<QHelpEvent*>(event);
  QToolTip::showText(help.globalPos(), tipAt(help.pos()), this);
  return true;
}

std::string BagGrids::numbers() const {
  CsvWriter csv;
  (csv << "bag"
       << "misalignment"
       << "kept")
      .endRow();
  for (const Bag& bag : bags_) {
    for (const Instance& instance : bag.instances) {
      (csv << bag.name.toStdString() << instance.misalignment << (instance.kept ? "yes" : "no")).endRow();
    }
  }
  return csv.text();
}

}  // namespace loupe
