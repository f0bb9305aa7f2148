#include "core/base/parallel.h"

#include <atomic>

#include "tests/support/matchers.h"

namespace loupe::testing {
namespace {

TEST(Parallel, KeepsResultsInOrder) {
  EXPECT_THAT(parallelMap(4, {}, "", [](Index i) { return i * i; }), ::testing::ElementsAre(0, 1, 4, 9));
}

TEST(Parallel, PassesOnAnErrorFromANestedLoop) {
  const auto inner = [](Index i) {
    if (i == 70) throw InputError("item 70");
  };
  EXPECT_THAT([&] { parallelFor(8, [&](Index) { parallelFor(100, inner); }); }, refusesWith("item 70"));
}

TEST(Parallel, StopsSoonAfterItIsCancelled) {
  std::stop_source source;
  std::atomic<int> done = 0;
  const auto work = [&](Index) {
    if (++done >= 10) source.request_stop();
  };
  EXPECT_THROW(parallelFor(100'000, Progress(source.get_token()), "", work), Cancelled);
  EXPECT_LT(done, 1000);
}

TEST(Progress, ScalesItsParts) {
  double heard = 0;
  const Progress whole({}, [&](double fraction, std::string_view) { heard = fraction; });
  whole.part(0.5, 1).part(0, 0.5).report(0.5, "");
  whole.silent().report(1, "");
  EXPECT_EQ(heard, 0.625);
}

}  // namespace
}  // namespace loupe::testing
