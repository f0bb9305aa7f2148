#include <Eigen/Dense>
#include <gtest/gtest.h>

#include "core/image/occluder.h"
#include "core/image/warp.h"
#include "core/recovery/robust/canvas.h"
#include "core/recovery/robust/contiguous_region.h"
#include "core/recovery/robust/linear_model.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

using robust::PackedMatrix;

TEST(PackedMatrix, MultipliesAsEigenDoesForAnyShapeAndBand) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    Matrix b = randomMatrix(1 + random.below(40), 1 + random.below(50), random);
    const int band = random.below(40);
    b = Matrix::NullaryExpr(b.rows(), b.cols(), [&](Index i, Index j) {
          return std::abs(i - j) > band ? 0 : b(i, j);
        }).eval();
    const Matrix a = randomMatrix(b.rows(), 1 + random.below(11), random);
    const Matrix product = PackedMatrix(b).transposeTimes(a);
    ASSERT_EQ(sizeOf(product), sizeOf(a.transpose() * b));
    EXPECT_LT(largestDifference(product, Matrix(a.transpose() * b)), 1e-4);
    EXPECT_EQ(PackedMatrix(b).unpacked(), b);
  }
}

TEST(Smoother, AgreesWithAGaussianFilterAwayFromTheBorder) {
  Random random(2);
  const Image image = smoothPattern({37, 29}, 0.6, random);
  const Image difference = robust::Smoother(sizeOf(image), 1.5)(image) - blur(image, 1.5);
  EXPECT_LT(difference.block(7, 7, 15, 23).abs().maxCoeff(), 1e-3);
}

TEST(Sampler, UndoesAPoseAsTheBilinearWarpDoes) {
  Random random(3);
  const Image image = smoothPattern({28, 32}, 4, random);
  const Pose pose{2.3, -1.6, 1.1, 14};
  const robust::View view = robust::Sampler(image)(pose);
  EXPECT_LT(largestDifference(view.pixels, undoPose(image, pose, sizeOf(image), Border::Replicate)), 0.1);
  const Image inside = undoPose(Image(Image::Ones(32, 28)), pose, sizeOf(image), Border::Zero);
  EXPECT_LT(largestDifference(view.inside, inside), 0.26);
}

TEST(Sampler, SeesTheMirrorImageAtTheMirroredPose) {
  Random random(4);
  const Image image = smoothPattern({28, 32}, 2, random);
  const Pose pose{2.3, -1.6, 0.9, 14};
  EXPECT_LT(largestDifference(robust::Sampler(robust::mirrored(image))(robust::mirrored(pose)).pixels,
                              robust::mirrored(robust::Sampler(image)(pose).pixels)),
            0.02);
}

TEST(ContiguousRegion, FindsAPlantedRegionThatThresholdingLosesInNoise) {
  Random random(5);
  const Size size{28, 32};
  const Mask planted = rectangleMask(size, 6, 9, {14, 12});
  const Image evidence = 2 * planted.cast<float>() - 1 + 1.5F * toImage(randomMatrix(size.pixels(), 1, random), size);
  const Image region = robust::contiguousRegion(evidence, {Image::Ones(32, 27), Image::Ones(31, 28)});
  EXPECT_LT(overlap(evidence > 0, planted), 0.5);
  EXPECT_GT(overlap(region > 0.5F, planted), 0.85);
}

TEST(LinearModel, ReproducesTheCovarianceOfLowRankSamples) {
  Random random(6);
  Matrix samples = randomMatrix(30, 3, random) * randomMatrix(3, 80, random);
  const robust::LinearModel model = robust::learnLinearModel(samples, 5);
  samples.colwise() -= samples.rowwise().mean().eval();
  EXPECT_LT(
      largestDifference(Matrix(model.basis * model.basis.transpose()), Matrix(samples * samples.transpose() / 80)),
      1e-2);
}

TEST(LinearModel, FitsPlantedCoefficientsAndIgnoresWhatHasNoWeight) {
  Random random(7);
  const Matrix basis = randomMatrix(50, 6, random);
  const Vector planted = randomMatrix(6, 1, random);
  Vector target = basis * planted;
  Vector weights = Vector::Ones(50);
  target.head(15).setConstant(100);
  weights.head(15).setZero();
  EXPECT_LT(largestDifference(robust::fitCoefficients(basis, target, weights, Vector::Zero(6)), planted), 1e-3);
}

}  // namespace
}  // namespace loupe::testing
