#include "widgets/session/background_release.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace loupe {
namespace {

class Releaser {
 public:
  void take(std::shared_ptr<const void> value) {
    const std::scoped_lock lock(mutex_);
    unused_.push_back(std::move(value));
    wake_.notify_one();
  }

 private:
  void serve(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, quit, [this] { return !unused_.empty(); })) {
      auto batch = std::exchange(unused_, {});
      lock.unlock();  // What is freed may hand over more.
      batch.clear();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<std::shared_ptr<const void>> unused_;
  std::jthread worker_{[this](const std::stop_token& quit) { serve(quit); }};
};

}  // namespace

void releaseInBackground(std::shared_ptr<const void> value) {
  static Releaser releaser;
  releaser.take(std::move(value));
}

}  // namespace loupe
