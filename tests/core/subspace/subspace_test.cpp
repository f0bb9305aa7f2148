#include "core/subspace/subspace.h"

#include <opencv2/core.hpp>

#include "core/base/linear_algebra.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

struct Samples {
  Matrix columns;
  Labels labels;
};

Samples clusters(int subjects, int each, Index features, Seed seed) {
  Random random(seed);
  const Matrix centres = randomMatrix(features, subjects, random);
  Samples samples{Vector::LinSpaced(features, 0.3F, 2).asDiagonal() * randomMatrix(features, subjects * each, random)};
  for (int i = 0; i < subjects * each; ++i) {
    samples.labels.push_back(i / each);
    samples.columns.col(i) += centres.col(i / each);
  }
  return samples;
}

LearntSubspace learn(const Samples& samples, const SubspaceOptions& options) {
  return learnSubspace(principalComponents(samples.columns, kAll), samples.labels, options);
}

/// A sample a row, as OpenCV wants them.
cv::Mat openCvRows(Matrix columns) {
  cv::Mat rows;
  cv::Mat(static_cast<int>(columns.cols()), static_cast<int>(columns.rows()), CV_32F, columns.data())
      .convertTo(rows, CV_64F);
  return rows;
}

void expectSameDirections(const Matrix& ours, const cv::Mat& theirRows) {
  ASSERT_EQ(ours.cols(), theirRows.rows);
  const cv::Mat ourRows = openCvRows(ours);
  for (int i = 0; i < theirRows.rows; ++i) {
    EXPECT_NEAR(std::abs(ourRows.row(i).dot(theirRows.row(i))) / cv::norm(theirRows.row(i)), 1, 1e-4) << "column " << i;
  }
}

TEST(Subspace, PcaAgreesWithOpenCv) {
  for (const Index features : {12, 80}) {  // Fewer, and more, than the samples.
    const Samples samples = clusters(5, 6, features, 1);
    const cv::PCA reference(openCvRows(samples.columns), cv::noArray(), cv::PCA::DATA_AS_ROW, 10);
    const Subspace ours = learn(samples, {.method = "pca", .dimension = 10}).subspace;
    expectSameDirections(ours.directions, reference.eigenvectors);
    for (int i = 0; i < 10; ++i) EXPECT_NEAR(ours.spectrum[i] / reference.eigenvalues.at<double>(i), 1, 1e-4);
  }
}

TEST(Subspace, FisherfacesAgreeWithOpenCv) {
  const Samples samples = clusters(5, 6, 80, 2);
  const cv::Mat rows = openCvRows(samples.columns);
  const cv::PCA pca(rows, cv::noArray(), cv::PCA::DATA_AS_ROW, 30 - 5);
  const cv::LDA lda(pca.project(rows), samples.labels);
  expectSameDirections(learn(samples, {.shrinkage = 0}).subspace.directions, lda.eigenvectors().t() * pca.eigenvectors);
}

TEST(Subspace, FullShrinkageLeavesThePrincipalAxesOfTheSubjectMeans) {
  const Samples samples = clusters(5, 6, 12, 3);
  Matrix means(12, 5);
  for (int subject = 0; subject < 5; ++subject)
    means.col(subject) = samples.columns.middleCols(6 * subject, 6).rowwise().mean();
  const cv::PCA reference(openCvRows(means), cv::noArray(), cv::PCA::DATA_AS_ROW, 4);
  expectSameDirections(learn(samples, {.shrinkage = 1}).subspace.directions.colwise().normalized(),
                       reference.eigenvectors);
}

TEST(Subspace, NeighbourhoodMethodsFindTheGapBetweenTwoLongClusters) {
  Random random(4);
  Samples samples{Vector{{3.0F, 1.0F, 0.05F}}.asDiagonal() * randomMatrix(3, 200, random), {}};
  for (int i = 0; i < 200; ++i) {
    samples.labels.push_back(i % 2);
    samples.columns(2, i) += static_cast<float>(i % 2) * 3;
  }
  const auto alongGap = [&](const char* method) {
    return std::abs(learn(samples, {.method = method, .shrinkage = 0}).subspace.directions(2, 0));
  };
  EXPECT_GT(alongGap("mfa"), 0.99);
  EXPECT_GT(alongGap("lpp"), 0.99);
  EXPECT_LT(alongGap("pca"), 0.2);
}

TEST(Subspace, MfaLinksTheRightPairsAndSaysWhenItHasTooFew) {
  const Samples samples = clusters(4, 2, 10, 5);
  const LearntSubspace learnt = learn(samples, {.method = "mfa", .marginalPairs = 3});
  EXPECT_EQ(learnt.intrinsicEdges.size(), 4);
  for (const Graph::Edge& edge : learnt.intrinsicEdges) EXPECT_EQ(samples.labels[edge.from], samples.labels[edge.to]);
  EXPECT_GE(learnt.penaltyEdges.size(), 6);
  for (const Graph::Edge& edge : learnt.penaltyEdges) EXPECT_NE(samples.labels[edge.from], samples.labels[edge.to]);
  EXPECT_THAT(learnt.notes, ::testing::ElementsAre(::testing::HasSubstr("1 of 3")));
}

TEST(Subspace, WithItsComplementReconstructsEveryTrainingSample) {
  const Samples samples = clusters(5, 4, 60, 6);
  for (const SubspaceMethod& method : subspaceMethods()) {
    const Subspace subspace = learn(samples, {.method = std::string(method.name), .dimension = 3}).subspace;
    EXPECT_LT(largestDifference(columnProducts(subspace.span()), Eigen::MatrixXd::Identity(19, 19)), 1e-4)
        << method.name;
    const auto [y, ySharp] = subspace.coefficients(samples.columns.col(7));
    const Vector rebuilt = subspace.mean + subspace.directions * y + subspace.complement * ySharp;
    EXPECT_LT(largestDifference(rebuilt, samples.columns.col(7)), 1e-3) << method.name;
  }
}

TEST(Subspace, ComplementIsThePcaOfWhatTheDirectionsLeave) {
  const Samples samples = clusters(5, 4, 60, 7);
  const Subspace subspace = learn(samples, {.complement = 6}).subspace;
  const Matrix basis = subspace.orthonormalDirections();
  const Matrix rest = samples.columns - multiply(basis, multiplyTransposed(basis, samples.columns));
  expectSameDirections(subspace.complement,
                       cv::PCA(openCvRows(rest), cv::noArray(), cv::PCA::DATA_AS_ROW, 6).eigenvectors);
}

TEST(Subspace, CliqueIsShorthandForItsEdges) {
  Random random(8);
  const Matrix samples = randomMatrix(4, 3, random);
  const Graph clique{{}, {{{0, 1, 2}, -6, Eigen::Vector3f(1, 2, 3)}}};
  const Graph edges{{{0, 1, -2}, {0, 2, -3}, {1, 2, -6}}};
  EXPECT_LT(largestDifference(scatter(clique, samples), scatter(edges, samples)), 1e-4);
}

TEST(Subspace, DuplicatesLowerTheRank) {
  Samples samples = clusters(3, 3, 40, 9);
  samples.columns.col(1) = samples.columns.col(0);
  EXPECT_EQ(principalComponents(samples.columns, kAll).axes.cols(), 7);
  const LearntSubspace learnt = learn(samples, {.method = "pca", .dimension = 30});
  EXPECT_EQ(learnt.subspace.dimension(), 7);
  EXPECT_THAT(learnt.notes, ::testing::ElementsAre(::testing::HasSubstr("not the 30")));
}

}  // namespace
}  // namespace loupe::testing
