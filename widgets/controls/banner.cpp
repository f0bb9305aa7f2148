#include "widgets/controls/banner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "widgets/controls/buttons.h"
#include "widgets/controls/theme.h"

namespace loupe {

Banner::Banner(const QString& name) : label_(new QLabel), remedies_(new QHBoxLayout) {
  setObjectName(name);
  label_->setTextFormat(Qt::PlainText);
  label_->setWordWrap(true);
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QToolButton* dismiss = smallButton(QStringLiteral("close"), tr("Dismiss"));
  connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(14, 5, 8, 5);
  row->addWidget(label_, 1);
  row->addLayout(remedies_);
  row->addWidget(dismiss);
  hide();
}

void Banner::tell(const QString& text, const std::vector<Remedy>& remedies) {
  // A message may quote a file's contents at any length.
  constexpr int kLongest = 600;
  label_->setText(text.size() > kLongest ? text.left(kLongest) + u'…' : text);
  for (QPushButton* old : findChildren<QPushButton*>()) {
    old->hide();
    old->deleteLater();
  }
  for (const Remedy& remedy : remedies) {
    auto* button = new QPushButton(remedy.label);
    connect(button, &QPushButton::clicked, this, [this, act = remedy.act] {
      hide();
      act();
    });
    remedies_->addWidget(button);
  }
  show();
}

QString Banner::text() const { return isHidden() ? QString() : label_->text(); }

void Banner::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  QColor colour = inkOf(Ink::Estimated, *this);
  painter.fillRect(0, 0, 4, height(), colour);
  colour.setAlpha(48);
  painter.fillRect(rect(), colour);
}

}  // namespace loupe
