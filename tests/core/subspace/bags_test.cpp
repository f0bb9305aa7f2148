#include "core/subspace/bags.h"

#include <algorithm>

#include "core/image/eyes.h"
#include "core/subspace/multiple_instance.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

constexpr int kBagSize = 10;
constexpr int kGoodPerBag = 6;

/// Bags whose first six instances lie near their subject's centre, and whose last four are scattered far from it.
struct PlantedBags {
  PlantedBags(int subjects, int bagsEach) : instances(20, subjects * bagsEach * kBagSize) {
    Random random(1);
    const Matrix centres = 3 * randomMatrix(20, subjects, random);
    for (int i = 0; i < instances.cols(); ++i) {
      labels.push_back(i / (bagsEach * kBagSize));
      instances.col(i) = centres.col(labels[i]) + (isGood(i) ? 0.1F : 2.0F) * randomMatrix(20, 1, random);
    }
  }
  static bool isGood(int instance) { return instance % kBagSize < kGoodPerBag; }

  Matrix instances;
  Labels labels;
};

TEST(Selection, DropsPlantedBadInstances) {
  const PlantedBags bags(4, 3);
  const Selection kept = selectInstances(bags.instances, bags.labels, kBagSize, 0.6);
  EXPECT_EQ(kept.size(), 4 * 3 * kGoodPerBag);
  EXPECT_TRUE(std::ranges::all_of(kept, PlantedBags::isGood));
}

TEST(Selection, KeepsTheNearestInstanceOfAnIsolatedBag) {
  PlantedBags bags(1, 4);
  bags.instances.rightCols(kBagSize).array() += 50;
  bags.instances.col(37).array() -= 20;
  Selection kept = selectInstances(bags.instances, bags.labels, kBagSize, 0.45);
  std::erase_if(kept, [](int i) { return i < 30; });
  EXPECT_THAT(kept, ::testing::ElementsAre(37));
}

TEST(MultipleInstance, StartsFromEveryInstanceAndStopsWhenTheSelectionSettles) {
  const PlantedBags bags(8, 3);
  for (const char* method : {"lda", "pca", "mfa", "pixels"}) {
    const auto result = learnFromBags(principalComponents(bags.instances, kAll), bags.labels, kBagSize,
                                      {.method = method}, {.rounds = 10});
    EXPECT_EQ(result.rounds.front().size(), bags.labels.size()) << method;
    EXPECT_LT(result.rounds.size(), 5) << method;
    EXPECT_TRUE(std::ranges::all_of(result.rounds.back(), PlantedBags::isGood)) << method;
  }
}

TEST(Bags, EyeGridMovesEachEyeByAtMostOneStep) {
  const Size size{64, 64};
  const std::vector<Pose> poses = bagPoses({.layout = BagLayout::EyeGrid, .shift = 1}, size, 0);
  ASSERT_EQ(poses.size(), 25);
  const Point eye = standardEyes(size).left;
  int moved = 0;
  for (const Pose& pose : poses) {
    const Point taken = pose.inverse()(eye);
    const double distance = std::hypot(taken.x - eye.x, taken.y - eye.y);
    EXPECT_NEAR(distance, distance > 1 ? 2 : 0, 1e-9);  // One pixel at a height of 32.
    moved += distance > 1 ? 1 : 0;
  }
  EXPECT_EQ(moved, 20);
}

TEST(Bags, StartWithTheFaceAndAreCutFromItsSurround) {
  Face face{Image::Zero(16, 16), 3, "", Image::Ones(24, 24)};
  face.surround.block(4, 4, 16, 16) = 0;
  const Bags bags = makeBags({&face, 1}, {.size = 5});
  EXPECT_THAT(bags.labels, ::testing::ElementsAre(3, 3, 3, 3, 3));
  EXPECT_EQ(bags.instances[0].maxCoeff(), 0);
  EXPECT_GT(toColumns(bags.instances).maxCoeff(), 0.5);
}

}  // namespace
}  // namespace loupe::testing
