#include "widgets/session/job.h"

#include <QSignalSpy>
#include <atomic>

#include "core/base/error.h"
#include "tests/widgets/window_test.h"

namespace loupe::testing {
namespace {

using ::testing::ElementsAre;

class JobTest : public ::testing::Test {
 protected:
  /// Work that yields `number` once the gate opens, unless it is cancelled first.
  void startGated(Job& job, int number) {
    job.start(
        [this, number](const Progress& progress) {
          while (!gateOpen) progress.report(0.5, "Waiting");
          return number;
        },
        [this](int result) { delivered.push_back(result); });
  }
  void finish() {
    gateOpen = true;
    WindowDriver::waitFor([this] { return !jobs.anyBusy(); });
  }

  Jobs jobs;
  std::atomic<bool> gateOpen = false;
  std::vector<int> delivered;
};

TEST_F(JobTest, OnlyTheNewestRequestIsDelivered) {
  Job job(jobs, "Test");
  for (const int number : {1, 2, 3}) startGated(job, number);
  finish();
  EXPECT_THAT(delivered, ElementsAre(3));
}

TEST_F(JobTest, WithPatienceTheRunningRequestIsDeliveredToo) {
  Job job(jobs, "Test", std::chrono::hours(1));
  for (const int number : {1, 2, 3}) startGated(job, number);
  finish();
  EXPECT_THAT(delivered, ElementsAre(1, 3));
}

TEST_F(JobTest, CancelledWorkDeliversNothingUntilItIsResumed) {
  Job job(jobs, "Test");
  startGated(job, 1);
  WindowDriver::waitFor([&] { return job.status().stage == "Waiting"; });
  job.cancel();
  WindowDriver::waitFor([&] { return !job.isBusy(); });
  EXPECT_TRUE(job.wasCancelled());
  EXPECT_TRUE(delivered.empty());
  job.resume();
  finish();
  EXPECT_THAT(delivered, ElementsAre(1));
}

TEST_F(JobTest, AFailureStaysUntilTheNextRequest) {
  Job job(jobs, "Test");
  const QSignalSpy changes(&jobs, &Jobs::changed);
  job.start([](const Progress&) -> int { throw InputError("no faces"); }, [](int) { FAIL(); });
  finish();
  EXPECT_EQ(job.failureText(), "no faces");
  EXPECT_EQ(changes.count(), 2);
  startGated(job, 1);
  EXPECT_FALSE(job.failure());
}

TEST_F(JobTest, DestroyingAJobStopsItsWork) {
  {
    Job job(jobs, "Test");
    startGated(job, 1);
  }
  finish();
  EXPECT_TRUE(delivered.empty());
  EXPECT_TRUE(jobs.all().empty());
}

}  // namespace
}  // namespace loupe::testing
