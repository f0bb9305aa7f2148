#include "widgets/views/card.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

#include "widgets/controls/notice.h"
#include "widgets/controls/theme.h"
#include "widgets/views/picture_export.h"

namespace loupe {

/// Painted, not labels, so that text which changes during a drag never lays the page out again.
class Card::Heading : public QWidget {
 public:
  QString title;
  QString note;

  [[nodiscard]] QSize minimumSizeHint() const override { return {0, fontMetrics().height() + 2}; }
  [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    QRect free = rect();
    const auto write = [&](const QString& text) {
      QRect used;
      painter.drawText(free, Qt::AlignVCenter | Qt::TextSingleLine,
                       painter.fontMetrics().elidedText(typeset(text), Qt::ElideRight, free.width()), &used);
      free.setLeft(used.right() + 10);
    };
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    write(title);
    painter.setFont(font());
    painter.setPen(inkOf(Ink::Muted, *this));
    write(note);
  }
};

Card::Card(const QString& title, QWidget* body) : headingRow_(new QHBoxLayout), heading_(new Heading) {
  headingRow_->addWidget(heading_, 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 5, 8, 5);
  column->setSpacing(2);
  column->addLayout(headingRow_);
  column->addWidget(body, 1);
  setTitle(title);
  connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* before, const QWidget* now) {
    if (isAncestorOf(before) != isAncestorOf(now)) update();
  });
}

void Card::setTitle(const QString& title) {
  heading_->setVisible(!title.isEmpty());
  if (std::exchange(heading_->title, title) != title) heading_->update();
  setAccessibleName(title);
}

void Card::setNote(const QString& note) {
  if (std::exchange(heading_->note, note) != note) heading_->update();
  setAccessibleDescription(note);
}

void Card::addTool(QWidget* tool) { headingRow_->addWidget(tool); }

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const bool tabbedInto = window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
                          isAncestorOf(QApplication::focusWidget()) && !isBeingExported(*this);
  painter.setPen(tabbedInto ? palette().color(QPalette::Highlight) : inkOf(Ink::Rule, *this));
  painter.setBrush(palette().base());
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

}  // namespace loupe
