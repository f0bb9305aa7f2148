#include "core/base/random.h"

#include <gmock/gmock.h>

namespace loupe::testing {
namespace {

// Saved projects and experiments name only their seed, so the sequence must never change.
TEST(Random, IsTheReferenceSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, PathsGiveSeparateStreams) {
  EXPECT_EQ((Random{1, 2}.next()), (Random{1, 2}.next()));
  EXPECT_NE((Random{1, 2}.next()), (Random{2, 1}.next()));
  EXPECT_NE((Random{1, 2}.next()), (Random{1, 2, 0}.next()));
}

TEST(Random, ShufflesEvenly) {
  Random random(5);
  std::vector<int> timesFirst(3);
  for (int i = 0; i < 3000; ++i) {
    std::vector<int> items = {0, 1, 2};
    random.shuffle(items);
    ++timesFirst[items[0]];
  }
  EXPECT_THAT(timesFirst, ::testing::Each(::testing::AllOf(::testing::Gt(900), ::testing::Lt(1100))));
}

}  // namespace
}  // namespace loupe::testing
