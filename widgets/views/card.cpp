#include "widgets/views/card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include "widgets/controls/theme.h"

namespace loupe {

Card::Card(const QString& title, QWidget* body) : heading_(new QHBoxLayout), title_(new QLabel) {
  QFont bold;
  bold.setBold(true);
  title_->setFont(bold);
  title_->setTextFormat(Qt::PlainText);
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  heading_->addWidget(title_, 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 5, 8, 6);
  column->setSpacing(3);
  column->addLayout(heading_);
  column->addWidget(body, 1);
  setTitle(title);
}

void Card::setTitle(const QString& title) {
  title_->setText(title);
  title_->setVisible(!title.isEmpty());
}

void Card::addTool(QWidget* tool) { heading_->addWidget(tool); }

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(inkOf(Ink::Rule, *this));
  painter.setBrush(palette().base());
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

}  // namespace loupe
