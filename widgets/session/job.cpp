#include "widgets/session/job.h"

#include <QCoreApplication>
#include <algorithm>

namespace loupe {
namespace {

constexpr auto kWorkEnded = QEvent::User;
constexpr auto kEarlyDelivery = static_cast<QEvent::Type>(QEvent::User + 1);

}  // namespace

bool Jobs::anyBusy() const { return std::ranges::any_of(jobs_, &Job::isBusy); }

Job::Job(Jobs& jobs, QString title, std::chrono::milliseconds patience) : jobs_(jobs), title_(std::move(title)) {
  jobs_.jobs_.push_back(this);
  connect(this, &Job::changed, &jobs_, &Jobs::changed);
  patience_.setSingleShot(true);
  patience_.setInterval(patience);
  connect(&patience_, &QTimer::timeout, this, [this] {
    if (waiting_) stop_.request_stop();
  });
  worker_ = std::jthread([this](const std::stop_token& quit) { serve(quit); });
}

Job::~Job() {
  stop_.request_stop();
  worker_ = {};
  std::erase(jobs_.jobs_, this);
}

void Job::request(Task task) {
  newest_ = std::move(task);
  resume();
}

void Job::resume() {
  if (!newest_) return;
  cancelled_ = false;
  failure_ = nullptr;
  waiting_ = running_;
  if (!running_) {
    launch();
  } else if (!patience_.isActive()) {
    stop_.request_stop();
  }
  emit changed();
}

void Job::abandon() {
  if (!running_ && !cancelled_ && !failure_) return;
  stop_.request_stop();
  waiting_ = cancelled_ = false;
  failure_ = nullptr;
  emit changed();
}

void Job::cancel() {
  if (!running_) return;
  stop_.request_stop();
  waiting_ = false;
  cancelled_ = true;
  emit changed();
}

void Job::launch() {
  running_ = true;
  waiting_ = false;
  sinceLaunch_ = {};
  if (patience_.interval() > 0) patience_.start();
  const std::scoped_lock lock(mutex_);
  stop_ = {};
  handedOver_ = newest_;
  fraction_ = 0;
  stage_.clear();
  wake_.notify_one();
}

void Job::serve(const std::stop_token& quit) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, quit, [this] { return handedOver_ != nullptr; })) {
    Task task = std::exchange(handedOver_, nullptr);
    const std::stop_token stop = stop_.get_token();
    lock.unlock();
    Outcome outcome = run(task, stop);
    task = nullptr;
    lock.lock();
    outcome_ = std::move(outcome);
    QCoreApplication::postEvent(this, new QEvent(kWorkEnded));
  }
}

Job::Outcome Job::run(const Task& task, const std::stop_token& stop) {
  try {
    return {task(Progress(stop, [this](double fraction, std::string_view stage) {
      const std::scoped_lock lock(mutex_);
      fraction_ = fraction;
      stage_ = stage;
    }))};
  } catch (const Cancelled&) {
    return {};
  } catch (...) {
    return {nullptr, std::current_exception()};
  }
}

void Job::deliverEarly(std::function<void()> deliver) {
  const std::scoped_lock lock(mutex_);
  early_.push_back(std::move(deliver));
  QCoreApplication::postEvent(this, new QEvent(kEarlyDelivery));
}

void Job::customEvent(QEvent* event) {
  std::unique_lock lock(mutex_);
  if (event->type() == kEarlyDelivery) {
    const std::vector<Delivery> deliveries = std::exchange(early_, {});
    lock.unlock();
    for (const Delivery& deliver : deliveries) deliver();
    return;
  }
  const Outcome outcome = std::exchange(outcome_, {});
  lock.unlock();

  const bool wanted = !stop_.stop_requested();
  running_ = false;
  patience_.stop();
  if (waiting_) {
    launch();
  } else if (wanted) {
    failure_ = outcome.failure;
  }
  if (wanted && outcome.delivery) outcome.delivery();
  emit changed();
}

Job::Status Job::status() const {
  const std::scoped_lock lock(mutex_);
  return {fraction_, QString::fromStdString(stage_), sinceLaunch_.milliseconds()};
}

QString Job::failureText() const {
  try {
    if (failure_) std::rethrow_exception(failure_);
  } catch (const std::bad_alloc&) {
    return tr("There is not enough memory. Use fewer or smaller images.");
  } catch (const std::exception& error) {
    return QString::fromUtf8(error.what());
  }
  return {};
}

}  // namespace loupe
