#pragma once

#include <QTimer>

#include "widgets/inspect/survey.h"
#include "widgets/session/session.h"

namespace loupe {

/// Keeps the attempts and surveys of all three recoveries in step with a session, in the background.
/// Each attempt has a job of its own, so a slow method never holds up the pictures of a quick one.
class Inspector : public QObject {
  Q_OBJECT

 public:
  explicit Inspector(Session& session);

  /// Starts whatever is out of date.
  void follow();
  /// Stops surveying, to leave the processor to another page.
  void pause();

  /// The latest results, null at first.
  [[nodiscard]] const PerMethod<SharedAttempt>& attempts() const { return attempts_; }
  [[nodiscard]] const PerMethod<SharedSurvey>& surveys() const { return surveys_; }
  [[nodiscard]] RecoveryMethod chosenMethod() const { return session_.setup().settings.recognition.recovery; }
  [[nodiscard]] bool isAttemptCurrent(RecoveryMethod method) const;
  /// Out of date for longer than a drag leaves it so.
  [[nodiscard]] bool isAttemptOverdue(RecoveryMethod method) const;
  [[nodiscard]] bool isSurveyCurrent(RecoveryMethod method) const;

 signals:
  void attemptArrived(loupe::RecoveryMethod method);
  void surveyArrived();
  /// Some attempt may have become overdue.
  void waited();

 private:
  struct Request {
    std::shared_ptr<const Trained> trained;
    Setup setup;
    bool operator==(const Request&) const = default;
  };

  void startAttempt(RecoveryMethod method);
  void surveyNextMethod();

  Session& session_;
  PerMethod<SharedAttempt> attempts_;
  PerMethod<SharedSurvey> surveys_;
  PerMethod<Request> requestedAttempts_;
  Request requestedSurveys_;
  PerMethod<std::unique_ptr<Job>> attempting_;
  PerMethod<Stopwatch> sinceRequest_;  // Since the first request that the attempt has not caught up with.
  QTimer overdueSoon_;
  QTimer surveySoon_;
  Job surveying_;
};

}  // namespace loupe
