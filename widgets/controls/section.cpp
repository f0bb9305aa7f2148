#include "widgets/controls/section.h"

#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>
#include <algorithm>

#include "widgets/controls/theme.h"
#include "widgets/session/session.h"

namespace loupe {
namespace {

QString foldKey(const QString& title) { return QStringLiteral("folded/") + title; }

}  // namespace

Section::Section(Session& session, const QString& title)
    : session_(session), shown_(session.document()), heading_(new QToolButton), layout_(new QVBoxLayout(this)) {
  QFont bold;
  bold.setBold(true);
  heading_->setFont(bold);
  heading_->setText(title);
  heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  heading_->setIconSize({12, 12});
  heading_->setAutoRaise(true);
  heading_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  layout_->setContentsMargins({});
  layout_->setSpacing(3);
  layout_->addWidget(heading_);
  setFolded(false);
  connect(heading_, &QToolButton::clicked, this, [this] {
    QSettings().setValue(foldKey(heading_->text()), !folded_);
    setFolded(!folded_);
  });
  connect(&session, &Session::documentChanged, this, &Section::reload);
}

void Section::addSettings(const Binding& binding, const Keys& keys, const Condition& when) {
  // Each row takes the value that it is made with as its default.
  shown_ = {};
  const Parameters all = binding(shown_);
  Parameters picked = keys.empty() ? all : Parameters{};
  for (const std::string& key : keys) picked.push_back(findParameter(all, key));
  for (const Parameter& parameter : picked) {
    auto* added = new ParameterRow(parameter);
    connect(added, &ParameterRow::edited, this, [this, label = QString::fromStdString(parameter.info().label)] {
      session_.adjust(tr("Change %1").arg(label), [this](Document& document) { document = shown_; });
    });
    connect(added, &ParameterRow::finished, &session_, &Session::endGesture);
    entries_.push_back({added, when});
    layout_->addWidget(added);
  }
  reload();
}

void Section::addSettings(const Keys& keys, const Condition& when) {
  addSettings([](Document& document) { return parametersOf(document.setup.settings); }, keys, when);
}

void Section::addOptions(const Parameters& parameters, const std::function<void()>& edited) {
  for (const Parameter& parameter : parameters) {
    auto* added = new ParameterRow(parameter);
    connect(added, &ParameterRow::edited, this, edited);
    addWidget(added);
  }
}

void Section::addWidget(QWidget* widget, const Condition& when) {
  entries_.push_back({widget, when});
  layout_->addWidget(widget);
  reload();
}

ParameterRow* Section::row(const std::string& key) const {
  return findChild<ParameterRow*>(QString::fromStdString(key));
}

void Section::setFolded(bool folded) {
  folded_ = QSettings().value(foldKey(heading_->text()), folded).toBool();
  heading_->setIcon(lineIcon(folded_ ? QStringLiteral("next") : QStringLiteral("unfolded")));
  reload();
}

std::vector<Choice> Section::controls() const {
  std::vector<Choice> named;
  for (const auto& [widget, when] : entries_) {
    if (widget->objectName().isEmpty() || widget->accessibleName().isEmpty() || (when && !when(shown_))) continue;
    named.push_back({widget->objectName().toStdString(), widget->accessibleName().toStdString()});
  }
  return named;
}

void Section::showOnly(std::optional<Keys> keys, bool inLine) {
  heading_->setVisible(!inLine);
  layout_->setDirection(inLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
  layout_->setSpacing(inLine ? 24 : 3);
  layout_->setAlignment(inLine ? Qt::AlignVCenter : Qt::Alignment());
  chosen_ = std::move(keys);
  reload();
}

void Section::reload() {
  shown_ = session_.document();
  bool any = false;
  for (const auto& [widget, when] : entries_) {
    const bool wanted = !chosen_ || std::ranges::count(*chosen_, widget->objectName().toStdString()) > 0;
    const bool applies = wanted && (!when || when(shown_));
    any = any || applies;
    widget->setVisible(applies && (!folded_ || chosen_));
    if (auto* control = qobject_cast<ParameterRow*>(widget)) control->reload();
  }
  if (parentWidget() != nullptr) setVisible(any);
}

}  // namespace loupe
