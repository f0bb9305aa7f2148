#include "core/recognition/matching.h"

#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

Gallery randomGallery(int subjects, int each, int bagSize, Index dimension, Random& random) {
  return {std::make_shared<const Dataset>(patternDataset(subjects, each, {4, 4}, 0)),
          randomMatrix(dimension, subjects * each * bagSize, random), bagSize};
}

double leastPairDistance(const Matrix& first, const Matrix& second, Metric metric) {
  double least = 1e9;
  for (const auto& a : first.colwise()) {
    for (const auto& b : second.colwise()) {
      least = std::min<double>(least,
                               metric == Metric::Euclidean ? (a - b).norm() : 1 - a.normalized().dot(b.normalized()));
    }
  }
  return least;
}

TEST(Matching, BagDistanceIsTheLeastOverAllPairs) {
  Random random(1);
  const Gallery gallery = randomGallery(35, 3, 7, 6, random);  // More than one tile each way.
  const Matrix probes = randomMatrix(6, 4 * 160, random);
  for (const Metric metric : {Metric::Euclidean, Metric::Cosine}) {
    const Matrix distances = faceDistances(gallery, probes, 4, metric, 5);
    for (int trial = 0; trial < 400; ++trial) {
      const int face = random.below(105);
      const int probe = random.below(160);
      const Matrix bag = gallery.embeddings.block(0, 7 * face, 5, 7);
      EXPECT_NEAR(distances(face, probe), leastPairDistance(bag, probes.block(0, 4 * probe, 5, 4), metric), 1e-4);
    }
  }
}

TEST(Matching, EveryDimensionAtOnceIsEachDimensionInTurn) {
  Random random(2);
  for (const int bagSize : {1, 3}) {
    const Gallery gallery = randomGallery(9, 2, bagSize, 12, random);
    const Matrix probe = randomMatrix(12, bagSize, random);
    for (const Metric metric : {Metric::Euclidean, Metric::Cosine}) {
      const Labels nearest = nearestAtEveryDimension(gallery, probe, metric);
      for (int d = 2; d <= 12; ++d) {
        EXPECT_EQ(nearest[d - 1], rankSubjects(gallery, faceDistances(gallery, probe, metric, d)).front().subject);
      }
    }
  }
}

TEST(Matching, RanksEachPresentSubjectOnceByItsNearestFace) {
  const Dataset faces = patternDataset(3, 2, {4, 4}, 0).subset({{0, 1, 4, 5}});
  const auto ranking = rankSubjects({std::make_shared<const Dataset>(faces), {}}, Eigen::Vector4f(5, 3, 1, 2));
  using ::testing::FieldsAre;
  EXPECT_THAT(ranking, ::testing::ElementsAre(FieldsAre(2, 2, 1), FieldsAre(0, 1, 3)));
}

}  // namespace
}  // namespace loupe::testing
