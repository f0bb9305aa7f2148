#include "widgets/inspect/step_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "widgets/controls/buttons.h"
#include "widgets/controls/notice.h"
#include "widgets/views/picture_export.h"

namespace loupe {

StepBar::StepBar() : slider_(new QSlider(Qt::Horizontal)), label_(new QLabel) {
  slider_->setObjectName(QStringLiteral("iteration"));
  slider_->setAccessibleName(tr("Iteration"));
  slider_->setPageStep(1);
  setToolTip(typeset(tr("Steps through the recovery, to watch the pose, x̂ and the mask converge")));
  label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  label_->setForegroundRole(QPalette::PlaceholderText);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(2);
  const auto addStepButton = [&](const QString& icon, const QString& tip, Qt::Key key, int by) {
    QToolButton* button = smallButton(icon, tip);
    button->setObjectName(icon + "Iteration");
    button->setShortcut(key);
    button->setToolTip(QStringLiteral("%1: %2").arg(tip, button->shortcut().toString()));
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, by] { slider_->setValue(slider_->value() + by); });
    row->addWidget(button);
  };
  addStepButton(QStringLiteral("previous"), tr("Previous iteration"), Qt::Key_BracketLeft, -1);
  row->addWidget(slider_, 1);
  addStepButton(QStringLiteral("next"), tr("Next iteration"), Qt::Key_BracketRight, 1);
  row->addWidget(label_, 1);
  connect(slider_, &QSlider::valueChanged, this, [this] {
    showStage();
    emit stepped();
  });
  keepOutOfPictures(*this);
  setRecovery({});
}

void StepBar::setRecovery(const Recovery& recovery) {
  stages_.clear();
  for (const RecoveryStep& step : recovery.steps) stages_ << QString::fromStdString(step.stage);
  const QSignalBlocker quiet(slider_);
  slider_->setRange(0, static_cast<int>(stages_.size()));
  slider_->setValue(slider_->maximum());
  setEnabled(!stages_.empty());
  showStage();
}

const RecoveryStep* StepBar::stepOf(const Recovery& recovery) const {
  return slider_->value() < std::ssize(recovery.steps) ? &recovery.steps[slider_->value()] : nullptr;
}

void StepBar::showStage() {
  const int step = slider_->value();
  label_->setText(step < stages_.size() ? tr("%1/%2 %3").arg(step + 1).arg(stages_.size()).arg(stages_[step])
                  : stages_.empty()     ? tr("No iterations")
                                        : tr("Result"));
}

}  // namespace loupe
