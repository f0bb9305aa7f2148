#include "widgets/controls/page.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

#include "widgets/session/command_line.h"

namespace loupe {
namespace {

/// The veil falls when two checks this far apart find the page stale, so quick results cause no flicker.
constexpr std::chrono::milliseconds kVeilDelay{150};

constexpr int kMostControlsInLine = 3;
constexpr QMargins kPanelMargins(4, 6, 6, 6);

/// Asks for the height of its controls, so that a line of them never scrolls.
class Panel : public QScrollArea {
 public:
  [[nodiscard]] QSize sizeHint() const override { return widget()->sizeHint(); }
  [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

 protected:
  bool viewportEvent(QEvent* event) override {
    if (event->type() == QEvent::LayoutRequest) updateGeometry();
    return QScrollArea::viewportEvent(event);
  }
};

class Veil : public QWidget {
 public:
  Veil() {
    setObjectName(QStringLiteral("stale"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    QColor wash = palette().color(QPalette::Window);
    wash.setAlphaF(0.5F);
    painter.fillRect(rect(), wash);
    const QString text = tr("Out of date");
    QRectF chip(QPointF(), fontMetrics().size(0, text) + QSize(20, 6));
    chip.moveCenter({width() / 2.0, chip.height() / 2 + 2});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);
    painter.setPen(palette().color(QPalette::Base));
    painter.drawText(chip, Qt::AlignCenter, text);
  }
};

}  // namespace

Page::Page(Session& session) : session_(session), content_(new QWidget), veil_(new Veil), panel_(new Panel) {
  auto* sections = new QWidget;
  auto* column = new QVBoxLayout(sections);
  column->setContentsMargins(kPanelMargins);
  column->setSpacing(8);
  column->addStretch(1);
  panel_->setObjectName(QStringLiteral("settings"));
  panel_->setWidget(sections);
  panel_->setWidgetResizable(true);
  panel_->setFrameShape(QFrame::NoFrame);
  panel_->setFocusPolicy(Qt::NoFocus);
  panel_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  fitPanel();

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setSpacing(0);
  grid->addWidget(content_, 0, 0);
  grid->addWidget(veil_, 0, 0);
  grid->addWidget(panel_, 0, 1);
  grid->setRowStretch(0, 1);
  veil_->hide();

  refreshSoon_.setSingleShot(true);
  connect(&refreshSoon_, &QTimer::timeout, this, [this] {
    refresh();
    markStaleness();
  });
  veilSoon_.setInterval(kVeilDelay);
  connect(&veilSoon_, &QTimer::timeout, this, [this] {
    veil_->setVisible(isStale() && wasStale_);
    wasStale_ = isStale();
    if (!session_.jobs().anyBusy() && veil_->isHidden() != wasStale_) veilSoon_.stop();
  });
  connect(&session, &Session::documentChanged, this, &Page::requestRefresh);
  connect(&session, &Session::resultsChanged, this, &Page::requestRefresh);
  connect(&session.jobs(), &Jobs::changed, this, &Page::markStaleness, Qt::QueuedConnection);
}

std::vector<QStringList> Page::commands() const { return {trainCommand(session_.document())}; }

Section& Page::addSection(const QString& title) {
  auto* column = static_cast<QVBoxLayout*>(panel_->widget()->layout());
  sections_.push_back(new Section(session_, title));
  column->insertWidget(column->count() - 1, sections_.back());
  return *sections_.back();
}

void Page::showOnly(const std::optional<Section::Keys>& keys) {
  if (std::exchange(presented_, keys) == keys) return;
  // A few controls fit in a line below the page, which leaves its whole width to the pictures.
  const auto isControl = [this](const std::string& key) {
    return panel_->findChild<QWidget*>(QString::fromStdString(key)) != nullptr;
  };
  const auto count = keys ? std::ranges::count_if(*keys, isControl) : 0;
  inLine_ = keys && count <= kMostControlsInLine;
  for (Section* section : sections_) section->showOnly(keys, inLine_);
  auto* column = static_cast<QBoxLayout*>(panel_->widget()->layout());
  column->setDirection(inLine_ ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
  column->setSpacing(inLine_ ? 24 : 8);
  column->setContentsMargins(inLine_ ? QMargins(14, 6, 6, 0) : kPanelMargins);
  static_cast<QGridLayout*>(layout())->addWidget(panel_, inLine_ ? 1 : 0, inLine_ ? 0 : 1);
  panel_->setVisible(!keys || count > 0);
  fitPanel();
  arrangeParts();
}

void Page::offerToPresenter(const std::string& key, const QString& label, QWidget* part) {
  parts_.emplace_back(Choice{key, label.toStdString()}, part);
}

void Page::arrangeParts() {
  for (const auto& [choice, part] : parts_) {
    part->setVisible(!presented_ || std::ranges::count(*presented_, choice.name) > 0);
    for (QWidget* box = part->parentWidget(); box != content_; box = box->parentWidget()) {
      box->setHidden(std::ranges::all_of(box->findChildren<QWidget*>(Qt::FindDirectChildrenOnly), &QWidget::isHidden));
    }
  }
}

std::vector<Choice> Page::controls() const {
  std::vector<Choice> all;
  for (const auto& [choice, part] : parts_) all.push_back(choice);
  for (const Section* section : sections_) std::ranges::copy(section->controls(), std::back_inserter(all));
  return all;
}

ParameterRow* Page::row(const std::string& key) const {
  return panel_->findChild<ParameterRow*>(QString::fromStdString(key));
}

void Page::requestRefresh() {
  if (isVisible()) refreshSoon_.start();
}

void Page::markStaleness() {
  if (!isStale()) {
    wasStale_ = false;
    veil_->hide();
  }
  if (!veilSoon_.isActive()) veilSoon_.start();
}

void Page::fitPanel() {
  const int width = fontMetrics().horizontalAdvance(QString(28, u'0')) + 72;
  panel_->setMinimumWidth(width);
  panel_->setMaximumWidth(inLine_ ? QWIDGETSIZE_MAX : width);
  panel_->setSizePolicy(QSizePolicy::Preferred, inLine_ ? QSizePolicy::Fixed : QSizePolicy::Expanding);
}

bool Page::event(QEvent* event) {
  if (event->type() == QEvent::Show) refreshSoon_.start();
  if (event->type() == QEvent::FontChange) fitPanel();
  return QWidget::event(event);
}

}  // namespace loupe
