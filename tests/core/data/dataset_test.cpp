#include <gmock/gmock.h>

#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

TEST(Dataset, FindsIdenticalImagesAcrossSubjects) {
  Dataset dataset = patternDataset(3, 3, {8, 8}, 1);
  dataset.faces[7].image = dataset.faces[4].image = dataset.faces[1].image;
  EXPECT_THAT(findDuplicates(dataset), ::testing::ElementsAre(FaceIndices{1, 4, 7}));
}

TEST(Dataset, HashFollowsPixelsAndLabelsButNotPlaces) {
  const Dataset original = patternDataset(2, 2, {8, 8}, 1);
  Dataset moved = original;
  moved.faces[0].origin = "elsewhere";
  EXPECT_EQ(contentHash(moved), contentHash(original));
  Dataset retouched = original;
  retouched.faces[3].image(2, 2) += 1.0F / 255;
  EXPECT_NE(contentHash(retouched), contentHash(original));
  Dataset relabelled = original;
  relabelled.faces[0].subject = 1;
  EXPECT_NE(contentHash(relabelled), contentHash(original));
}

}  // namespace
}  // namespace loupe::testing
