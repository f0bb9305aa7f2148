#include "widgets/inspect/pinned_card.h"

#include "core/io/project/perturbation_parameters.h"
#include "widgets/inspect/match_rows.h"

namespace loupe {
namespace {

Parameters comparedParameters(Setup& setup) {
  return parametersOf(setup.settings) + parametersOf(setup.perturbation) + parametersOf(setup.split);
}

QStringList differencesOf(Setup pinned, Setup live) {
  const Parameters others = comparedParameters(live);
  QStringList differences;
  for (const Parameter& parameter : comparedParameters(pinned)) {
    const ParameterInfo& info = parameter.info();
    if (info.key == "recovery" || parameter.value() == findParameter(others, info.key).value()) continue;
    const QString value = parameter.kind() == Parameter::Kind::Real
                              ? QString::number(std::get<double>(parameter.value()), 'g', 4)
                              : QString::fromStdString(parameter.text());
    differences << QString::fromStdString(info.label) + " = " + value;
  }
  return differences;
}

}  // namespace

QString summaryOf(const Attempt& attempt) {
  const QString answer = verdictMark(attempt.isRight()) + u' ' + QString::fromStdString(attempt.answer());
  return QString::fromStdString(labelOf(attempt.method())) + ": " + answer.trimmed();
}

PinnedCard::PinnedCard(const std::shared_ptr<ViewLink>& link)
    : PinnedCard(new PictureRow(link, new ImageView(tr("Probe x"), link))) {}

PinnedCard::PinnedCard(PictureRow* pictures) : Card({}, pictures), pictures_(pictures) {
  setObjectName(QStringLiteral("pinned"));
  hide();
}

void PinnedCard::pin(SharedAttempt attempt) {
  pinned_ = std::move(attempt);
  setVisible(pinned_ != nullptr);
  if (!pinned_) return;
  pictures_->showProbe(pinned_->face, pinned_->probe);
  pictures_->showRecovery(pinned_);
}

void PinnedCard::compareWith(const Attempt& live) {
  if (!pinned_) return;
  setTitle("A · " + summaryOf(*pinned_));
  QStringList notes = differencesOf(pinned_->setup, live.setup);
  if (pinned_->method() != RecoveryMethod::None) {
    const Pose pose = pinned_->relativePose();
    notes.prepend(
        QString::asprintf("found (%.2f, %.2f) px, r %.3f, α %.1f°", pose.tx, pose.ty, pose.scale, pose.angle));
  }
  setNote(notes.join(QStringLiteral(" · ")));
}

}  // namespace loupe
