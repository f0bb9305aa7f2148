#include "core/data/perturbation.h"
#include "core/image/warp.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

Point brightestPixel(const Image& image) {
  Index x = 0;
  Index y = 0;
  image.maxCoeff(&y, &x);
  return {static_cast<double>(x), static_cast<double>(y)};
}

TEST(Pose, MovesRightAndDownAndTurnsAnticlockwise) {
  Image dot = Image::Zero(11, 11);
  dot(5, 7) = 1;  // Two pixels right of the centre.
  const auto seenAt = [&](const Pose& pose) { return brightestPixel(applyPose(dot, pose, {11, 11}, Border::Zero)); };
  EXPECT_EQ(seenAt({.tx = 1, .ty = 3}), (Point{8, 8}));
  EXPECT_EQ(seenAt({.scale = 2}), (Point{9, 5}));
  EXPECT_EQ(seenAt({.angle = 90}), (Point{5, 3}));
}

TEST(Pose, ComposesInvertsAndIsFittedFromPoints) {
  Random random(1);
  const PerturbationRange range{.shift = 9, .scale = 0.5, .angle = 170};
  for (int trial = 0; trial < 200; ++trial) {
    const Pose outer = drawPose(range, random);
    const Pose inner = drawPose(range, random);
    const std::vector<Point> points = {{random.normal(), random.normal()}, {3, 1}, {-2, 5}};
    const std::vector<Point> seen = {outer(inner(points[0])), outer(inner(points[1])), outer(inner(points[2]))};
    EXPECT_THAT(fitPose(points, seen), poseNear(outer * inner, 1e-9, 1e-9, 1e-9));
    EXPECT_THAT(outer.inverse() * outer, poseNear({}, 1e-9, 1e-9, 1e-9));
  }
}

TEST(Pose, OfOnePointIsAShift) { EXPECT_EQ(fitPose({{Point{1, 1}}}, {{Point{3, 0}}}), (Pose{2, -1})); }

TEST(Warp, IsUndoneInsideTheImage) {
  Random random(2);
  const Size size{28, 32};
  const Image image = smoothPattern(size, 4, random);
  const Pose pose{1.3, -0.6, 1.08, 11};
  const Image back = undoPose(applyPose(image, pose, size, Border::Zero), pose, size, Border::Zero);
  EXPECT_LT(largestDifference(back.block(8, 7, 16, 14), image.block(8, 7, 16, 14)), 0.06);
}

TEST(Perturbation, FillsTheBorderAsAsked) {
  Face face{Image::Constant(8, 8, 0.5F), 0, "", Image::Constant(12, 12, 0.9F)};
  face.image.col(1) = 0.25F;
  const auto corner = [&](BorderFill fill) { return perturb(face, {{.tx = 2}, fill})(0, 0); };
  EXPECT_EQ(corner(BorderFill::Zero), 0);
  EXPECT_EQ(corner(BorderFill::Replicate), 0.5F);
  EXPECT_EQ(corner(BorderFill::Reflect), 0.25F);
  EXPECT_EQ(corner(BorderFill::Source), 0.9F);
}

TEST(Perturbation, CoversTheShareAskedFor) {
  Random random(3);
  for (const Size size : {Size{28, 32}, Size{64, 20}, Size{20, 64}}) {
    for (const double share : {0.1, 0.3, 0.9}) {
      const Perturbation drawn = drawPerturbation({.occlusion = share, .fill = OccluderFill::White}, size, random);
      EXPECT_NEAR(perturb({Image::Zero(size.height, size.width), 0, ""}, drawn).mean(), share, 0.03);
    }
  }
}

}  // namespace
}  // namespace loupe::testing
