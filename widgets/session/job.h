#pragma once

#include <QObject>
#include <QTimer>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "core/base/progress.h"
#include "core/base/stopwatch.h"

namespace loupe {

class Job;

/// Every job of a window, for the status bar and the problem banner.
class Jobs : public QObject {
  Q_OBJECT

 public:
  [[nodiscard]] const std::vector<Job*>& all() const { return jobs_; }
  [[nodiscard]] bool anyBusy() const;

 signals:
  /// A job started, ended, failed or was cancelled.
  void changed();

 private:
  friend class Job;
  std::vector<Job*> jobs_;
};

/// One kind of background work, on a thread of its own. The newest request wins.
///
/// Use it from the GUI thread only. Work must capture values, never widgets. Destroying the job cancels the work and
/// waits for it, and nothing is delivered afterwards, so a member job may deliver to its owner.
class Job : public QObject {
  Q_OBJECT

 public:
  /// Work that a newer request overtakes may go on for `patience` and still deliver, which keeps a drag live.
  Job(Jobs& jobs, QString title, std::chrono::milliseconds patience = {});
  ~Job() override;

  /// Runs `work(const Progress&)` in the background, then `deliver(its result)` on the GUI thread.
  template <typename Work, typename Deliver>
  void start(Work work, Deliver deliver) {
    request([work = std::move(work), deliver = std::move(deliver)](const Progress& progress) mutable -> Delivery {
      auto result = std::make_shared<decltype(work(progress))>(work(progress));
      return [deliver, result]() mutable { deliver(std::move(*result)); };
    });
  }

  /// The one call for the work's own thread: runs `deliver` on the GUI thread, ahead of the work's result.
  void deliverEarly(std::function<void()> deliver);

  /// Drops the running and the waiting request, and any failure.
  void abandon();
  /// As abandon, but the user is offered to resume.
  void cancel();
  /// Repeats the newest request.
  void resume();

  struct Status {
    double fraction = 0;
    QString stage;
    double milliseconds = 0;
  };
  [[nodiscard]] Status status() const;
  [[nodiscard]] const QString& title() const { return title_; }
  [[nodiscard]] bool isBusy() const { return running_; }
  [[nodiscard]] bool wasCancelled() const { return cancelled_; }
  /// What the newest request threw, if anything; the window shows its message.
  [[nodiscard]] std::exception_ptr failure() const { return failure_; }
  [[nodiscard]] QString failureText() const;

 signals:
  void changed();

 protected:
  void customEvent(QEvent* event) override;

 private:
  using Delivery = std::function<void()>;
  using Task = std::function<Delivery(const Progress&)>;
  struct Outcome {
    Delivery delivery;
    std::exception_ptr failure;
  };

  void request(Task task);
  void launch();
  void serve(const std::stop_token& quit);
  [[nodiscard]] Outcome run(const Task& task, const std::stop_token& stop);

  Jobs& jobs_;
  QString title_;
  QTimer patience_;
  Stopwatch sinceLaunch_;
  Task newest_;
  bool running_ = false;
  bool waiting_ = false;
  bool cancelled_ = false;
  std::exception_ptr failure_;

  mutable std::mutex mutex_;  // Guards all that follows, which both threads use.
  std::condition_variable_any wake_;
  std::stop_source stop_;
  Task handedOver_;
  Outcome outcome_;
  std::vector<Delivery> early_;
  double fraction_ = 0;
  std::string stage_;
  std::jthread worker_;
};

}  // namespace loupe
