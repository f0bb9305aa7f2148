#include "core/data/split.h"

#include <algorithm>
#include <numeric>

#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

using ::testing::Each;
using ::testing::IsEmpty;
using ::testing::SizeIs;

FaceIndices everyFaceIn(const Split& split) {
  FaceIndices all;
  for (const FaceIndices& side : {split.training, split.gallery, split.probes})
    all.insert(all.end(), side.begin(), side.end());
  std::ranges::sort(all);
  return all;
}

FaceIndices upTo(int count) {
  FaceIndices faces(count);
  std::iota(faces.begin(), faces.end(), 0);
  return faces;
}

TEST(Split, TakesTheAskedNumberOfEachSubjectAndUsesEveryFaceOnce) {
  const Dataset dataset = patternDataset(5, 7, {8, 8}, 1);
  for (const SplitOptions& options :
       {SplitOptions{.perSubject = 3}, SplitOptions{.kind = SplitKind::Fraction, .fraction = 0.4}}) {
    const Split split = makeSplit(dataset, options);
    EXPECT_THAT(groupBySubject(dataset.subset(split.training).labels()), Each(SizeIs(3)));
    EXPECT_EQ(everyFaceIn(split), upTo(35));
  }
  EXPECT_EQ(nameOf({.perSubject = 3}, dataset), "N3T4");
}

TEST(Split, FollowsFromItsSeedAndNumber) {
  const Dataset dataset = patternDataset(5, 7, {8, 8}, 1);
  EXPECT_EQ(makeSplit(dataset, {.seed = 4, .number = 2}), makeSplit(dataset, {.seed = 4, .number = 2}));
  EXPECT_NE(makeSplit(dataset, {.seed = 4, .number = 2}), makeSplit(dataset, {.seed = 4, .number = 3}));
  EXPECT_NE(makeSplit(dataset, {.seed = 4, .number = 2}), makeSplit(dataset, {.seed = 5, .number = 2}));
}

TEST(Split, MakesEachFaceAProbeInExactlyOneFold) {
  const Dataset dataset = patternDataset(5, 7, {8, 8}, 1);
  FaceIndices probes;
  for (int number = 6; number <= 10; ++number) {
    const Split split = makeSplit(dataset, {.kind = SplitKind::Folds, .folds = 5, .number = number});
    EXPECT_THAT(split.probes, SizeIs(7));
    probes.insert(probes.end(), split.probes.begin(), split.probes.end());
  }
  std::ranges::sort(probes);
  EXPECT_EQ(probes, upTo(35));
}

TEST(Split, NeverSeparatesIdenticalImages) {
  Dataset dataset = patternDataset(8, 6, {8, 8}, 2);
  const std::vector<std::pair<int, int>> copies = {{0, 1}, {0, 2}, {6, 7}, {13, 20}};  // The last has two labels.
  for (const auto& [original, copy] : copies) dataset.faces[copy].image = dataset.faces[original].image;
  for (int number = 1; number <= 300; ++number) {
    const Split split = makeSplit(dataset, {.kind = static_cast<SplitKind>(number % 3),
                                            .perSubject = 1 + number % 4,
                                            .subjectsApart = number % 5 == 0 ? 0.3 : 0,
                                            .number = number});
    ASSERT_EQ(everyFaceIn(split), upTo(48));
    for (const auto& [original, copy] : copies) {
      ASSERT_EQ(std::ranges::count(split.probes, original), std::ranges::count(split.probes, copy)) << number;
    }
  }
}

TEST(Split, TrainsOnAllOfASubjectWithTooFewImages) {
  const Dataset dataset = patternDataset(3, 2, {8, 8}, 1);
  EXPECT_THAT(makeSplit(dataset, {.perSubject = 4}).probes, IsEmpty());
}

TEST(Split, KeepsTrainingSubjectsApartFromTheGallerys) {
  const Dataset dataset = patternDataset(10, 4, {8, 8}, 1);
  const Split split = makeSplit(dataset, {.perSubject = 1, .subjectsApart = 0.4});
  EXPECT_THAT(split.training, SizeIs(16));
  EXPECT_THAT(split.gallery, SizeIs(6));
  const Labels learnt = dataset.subset(split.training).labels();
  for (const int subject : dataset.subset(split.probes).labels()) EXPECT_EQ(std::ranges::count(learnt, subject), 0);
  EXPECT_THAT([&] { return makeSplit(dataset, {.subjectsApart = 0.1}); }, refusesWith("both sides need at least two"));
}

TEST(Split, RefusesAListedSplitThatDoesNotFit) {
  const Dataset dataset = patternDataset(2, 2, {8, 8}, 1);
  SplitOptions options{.kind = SplitKind::File, .file = "s.mat", .listed = {{{0, 2}, {1, 4}}}};
  EXPECT_THAT([&] { return makeSplit(dataset, options); }, refusesWith("s.mat: names image 5, but the dataset has 4"));
  options.number = 2;
  EXPECT_THAT([&] { return makeSplit(dataset, options); }, refusesWith("has only 1"));
}

TEST(Split, AFolderOfSplitsIsNamedWithOrWithoutItsSlash) {
  for (const char* file : {"a/4Train/", "a/4Train", "4Train.mat"})
    EXPECT_EQ(nameOf({.kind = SplitKind::File, .file = file}, {}), "4Train");
}

TEST(Split, CropsOnlyTheNoisySideBadly) {
  const Dataset dataset = patternDataset(3, 3, {16, 16}, 1);
  const SplitOptions options{.perSubject = 2, .noisy = NoisyFaces::Training};
  const Split split = makeSplit(dataset, options);
  const TrainingFaces faces = trainingFaces(dataset, split, options);
  const int face = split.training.back();
  const Pose error = trainingCropError(options, face);
  EXPECT_NE(error, Pose{});
  EXPECT_EQ(largestDifference(faces.training.faces.back().image, perturb(dataset.faces[face], {error})), 0);
  EXPECT_EQ(contentHash(faces.gallery.value_or(Dataset{})), contentHash(dataset.subset(split.training)));
  EXPECT_FALSE(trainingFaces(dataset, split, {.noisy = NoisyFaces::Both}).gallery);
}

}  // namespace
}  // namespace loupe::testing
