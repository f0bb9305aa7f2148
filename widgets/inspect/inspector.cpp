#include "widgets/inspect/inspector.h"

namespace loupe {
namespace {

/// An attempt that a drag has overtaken is still shown if it takes no longer than this.
constexpr std::chrono::milliseconds kAttemptPatience{250};
/// A survey waits for a pause in the editing, since it would take the processor from a drag.
constexpr std::chrono::milliseconds kSurveyDelay{200};

}  // namespace

Inspector::Inspector(Session& session) : session_(session), surveying_(session.jobs(), tr("Testing every probe")) {
  for (const RecoveryMethod method : kRecoveryMethods) {
    attempting_[method] = std::make_unique<Job>(session.jobs(), tr("Recovering"), kAttemptPatience);
  }
  overdueSoon_.setInterval(kAttemptPatience);
  connect(&overdueSoon_, &QTimer::timeout, this, [this] {
    if (std::ranges::none_of(attempting_, &Job::isBusy)) overdueSoon_.stop();
    emit waited();
  });
  surveySoon_.setSingleShot(true);
  surveySoon_.setInterval(kSurveyDelay);
  connect(&surveySoon_, &QTimer::timeout, this, &Inspector::surveyNextMethod);
}

bool Inspector::isAttemptCurrent(RecoveryMethod method) const {
  const SharedAttempt& attempt = attempts_[method];
  return attempt && session_.isTrained() && attempt->trained == session_.trained() &&
         attempt->setup == setupFor(method, session_.setup());
}

bool Inspector::isAttemptOverdue(RecoveryMethod method) const {
  return !isAttemptCurrent(method) && sinceRequest_[method].milliseconds() >= kAttemptPatience.count();
}

bool Inspector::isSurveyCurrent(RecoveryMethod method) const {
  const SharedSurvey& survey = surveys_[method];
  return survey && session_.isTrained() && survey->trained == session_.trained() &&
         survey->setup == surveySetup(method, session_.setup());
}

void Inspector::follow() {
  if (!session_.isTrained()) return pause();
  startAttempt(chosenMethod());
  for (const RecoveryMethod method : kRecoveryMethods) startAttempt(method);

  const Setup& setup = session_.setup();
  const Request wanted{session_.trained(), {.settings = setup.settings, .perturbation = setup.perturbation}};
  if (std::exchange(requestedSurveys_, wanted) == wanted) return;
  surveying_.abandon();
  surveySoon_.start();
}

void Inspector::pause() {
  requestedSurveys_ = {};
  surveySoon_.stop();
  surveying_.abandon();
}

void Inspector::startAttempt(RecoveryMethod method) {
  const Request wanted{session_.trained(), setupFor(method, session_.setup())};
  if (std::exchange(requestedAttempts_[method], wanted) == wanted) return;
  if (!attempting_[method]->isBusy()) sinceRequest_[method] = {};
  if (!overdueSoon_.isActive()) overdueSoon_.start();
  attempting_[method]->start(
      [wanted, earlier = attempts_[method]](const Progress& progress) {
        return std::make_shared<const Attempt>(makeAttempt(wanted.trained, wanted.setup, earlier.get(), progress));
      },
      [this, method](SharedAttempt attempt) {
        attempts_[method] = std::move(attempt);
        sinceRequest_[method] = {};
        emit attemptArrived(method);
      });
}

void Inspector::surveyNextMethod() {
  if (!session_.isTrained()) return;
  for (const RecoveryMethod method :
       {RecoveryMethod::None, chosenMethod(), RecoveryMethod::Robust, RecoveryMethod::Mar}) {
    if (isSurveyCurrent(method)) continue;
    return surveying_.start(
        [trained = session_.trained(), setup = surveySetup(method, session_.setup()),
         earlier = surveys_[method]](const Progress& progress) {
          return std::make_shared<const Survey>(makeSurvey(trained, setup, earlier.get(), progress));
        },
        [this, method](SharedSurvey survey) {
          surveys_[method] = std::move(survey);
          emit surveyArrived();
          surveyNextMethod();
        });
  }
}

}  // namespace loupe
