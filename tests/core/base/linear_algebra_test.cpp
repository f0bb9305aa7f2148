#include "core/base/linear_algebra.h"

#include "core/base/parallel.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

/// A symmetric matrix with the eigenvalues 1, 1/2, 1/3 ... along the columns of `axes`.
Eigen::MatrixXd plantedMatrix(const Matrix& axes) {
  return rowProducts(axes * Vector::LinSpaced(axes.cols(), 1, axes.cols()).cwiseSqrt().cwiseInverse().asDiagonal());
}

TEST(LinearAlgebra, FindsPlantedEigenPairs) {
  Random random(1);
  for (const auto& [order, count] : {std::pair(1, 1), {2, 2}, {30, 30}, {90, 4}, {90, 40}}) {
    const Matrix axes = orthonormalize(randomMatrix(order, order, random));
    const EigenPairs pairs = largestEigenPairs(plantedMatrix(axes), count);
    ASSERT_EQ(pairs.values.size(), count);
    for (int i = 0; i < count; ++i) {
      EXPECT_NEAR(pairs.values[i], 1.0 / (i + 1), 1e-5);
      EXPECT_NEAR(std::abs(pairs.vectors.col(i).dot(axes.col(i).cast<double>())), 1, 1e-4);
    }
  }
}

TEST(LinearAlgebra, LeadingEigenspaceKeepsNearlyAllOfTheBestVariance) {
  Random random(2);
  const Matrix axes = orthonormalize(randomMatrix(600, 600, random));
  const EigenPairs pairs = leadingEigenspace(plantedMatrix(axes), 100);
  const Eigen::VectorXd exact = Eigen::VectorXd::LinSpaced(100, 1, 100).cwiseInverse();
  EXPECT_LT(largestDifference(pairs.values.head(15), exact.head(15)), 1e-5);
  EXPECT_GT(pairs.values.sum(), 0.998 * exact.sum());
  EXPECT_LT(largestDifference(columnProducts(pairs.vectors.cast<float>()), Eigen::MatrixXd::Identity(100, 100)), 1e-5);
}

TEST(LinearAlgebra, LeadingEigenspaceFindsIsolatedDirectionsOfALowRank) {
  Eigen::VectorXd diagonal = Eigen::VectorXd::Zero(600);
  for (Index i = 0; i < 60; ++i) diagonal[7 * i] = std::pow(0.85, i);
  const EigenPairs pairs = leadingEigenspace(diagonal.asDiagonal(), 100);
  for (Index i = 0; i < 100; ++i) EXPECT_NEAR(pairs.values[i], i < 60 ? diagonal[7 * i] : 0, 1e-6) << i;
  EXPECT_EQ(leadingEigenspace(Eigen::MatrixXd::Zero(600, 600), 100).values.norm(), 0);
}

TEST(LinearAlgebra, SolvesTheGeneralisedProblem) {
  Random random(3);
  const Eigen::MatrixXd a = rowProducts(randomMatrix(12, 5, random));
  const Eigen::MatrixXd b = rowProducts(randomMatrix(12, 40, random));
  const EigenPairs pairs = largestEigenPairs(a, b, 5);
  for (int i = 0; i < 5; ++i) {
    const Eigen::VectorXd v = pairs.vectors.col(i);
    EXPECT_GT(pairs.values[i], 1e-3);
    EXPECT_LT((a.lazyProduct(v) - pairs.values[i] * b.lazyProduct(v)).norm(), 1e-9);
    EXPECT_NEAR(v.dot(b.lazyProduct(v)), 1, 1e-9);
  }
}

TEST(LinearAlgebra, ProductsAreRightAndTheSameOnAnyNumberOfThreads) {
  Random random(4);
  const Matrix a = randomMatrix(790, 70, random);
  const Matrix b = randomMatrix(70, 9, random);
  EXPECT_LT(largestDifference(multiply(a, b), a.lazyProduct(b)), 1e-4);
  EXPECT_LT(largestDifference(multiplyTransposed(b, a.transpose()), a.lazyProduct(b).transpose()), 1e-4);
  EXPECT_LT(largestDifference(columnProducts(a).cast<float>(), a.transpose().lazyProduct(a)), 1e-2);
  Eigen::MatrixXd alone;
  withThreads(1, [&] { alone = rowProducts(a); });
  EXPECT_TRUE(alone == rowProducts(a));
}

}  // namespace
}  // namespace loupe::testing
