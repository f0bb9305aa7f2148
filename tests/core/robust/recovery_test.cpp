#include <gtest/gtest.h>

#include "core/data/perturbation.h"
#include "core/image/warp.h"
#include "tests/core/robust/demo_gallery.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

Recovery recoverDemo(const Image& probe, const RobustOptions& options = {}) {
  return recoverRobustly(*demoGallery().model, probe, options);
}

/// The share of the demo's probes for which `holds` is true.
double shareOfProbes(const std::function<bool(const Face&)>& holds) {
  const std::vector<Face>& probes = demoGallery().probes.faces;
  return static_cast<double>(std::ranges::count_if(probes, holds)) / probes.size();
}

TEST(RobustRecovery, RecoversEachPartOfAPlantedPoseWithItsSign) {
  const Face& face = demoGallery().gallery.faces[7];
  const Pose own = recoverDemo(face.image).pose;
  for (const Pose& pose : {Pose{.tx = 3}, Pose{.ty = -3}, Pose{.scale = 1.2}, Pose{.scale = 0.85}, Pose{.angle = 17},
                           Pose{-2.5, 1.5, 0.9, -12}}) {
    const Recovery recovery = recoverDemo(perturb(face, {pose}));
    EXPECT_THAT(recovery.pose * own.inverse(), poseNear(pose, 0.2, 0.012, 0.7));
    EXPECT_EQ(recovery.status, RecoveryStatus::Converged);
    EXPECT_EQ(nearestSubject(recovery), face.subject);
  }
}

TEST(RobustRecovery, GivesThePoseInPixelsOfTheWorkingSize) {
  for (const Size size : {Size{20, 24}, Size{46, 56}, Size{96, 80}}) {
    const DemoGallery demo(size, 6);
    const Face& face = demo.gallery.faces[3];
    const double pixel = size.height / 32.0;
    const Pose pose{3 * pixel, -2 * pixel, 1.1, -10};
    const Recovery recovery = recoverRobustly(*demo.model, perturb(face, {pose}), {});
    const Pose own = recoverRobustly(*demo.model, face.image, {}).pose;
    EXPECT_THAT(recovery.pose * own.inverse(), poseNear(pose, 0.3 * pixel, 0.02, 1)) << toString(size);
    EXPECT_EQ(sizeOf(recovery.restored), size);
    EXPECT_EQ(sizeOf(recovery.mask), size);
  }
}

TEST(RobustRecovery, RecognisesCleanProbesWithoutFlaggingOrMaskingThem) {
  EXPECT_GE(shareOfProbes([](const Face& face) {
              const Recovery recovery = recoverDemo(face.image);
              EXPECT_EQ(recovery.status, RecoveryStatus::Converged);
              return nearestSubject(recovery) == face.subject && recovery.mask.cast<float>().mean() < 0.05F;
            }),
            0.9);
}

TEST(RobustRecovery, ReachesTheCornersOfItsRangeUnderAnOccluder) {
  Random random(1);
  const auto either = [&](double first, double second) { return random.below(2) == 0 ? first : second; };
  EXPECT_GE(shareOfProbes([&](const Face& face) {
              Perturbation perturbation = drawPerturbation({.occlusion = 0.1}, {32, 32}, random);
              perturbation.pose = {either(-4, 4), either(-4, 4), either(0.8, 1.25), either(-20, 20)};
              const Recovery recovery = recoverDemo(perturb(face, perturbation));
              return nearestSubject(recovery) == face.subject && recovery.status == RecoveryStatus::Converged;
            }),
            0.8);
}

TEST(RobustRecovery, MasksAPlantedOccluderOfAnyFill) {
  Random random(2);
  for (const auto fill : {OccluderFill::Black, OccluderFill::White, OccluderFill::Noise, OccluderFill::Texture}) {
    double sum = 0;
    for (const Face& face : demoGallery().probes.faces) {
      const PerturbationRange range{2, 0.05, 8, random.uniform(0.1, 0.3), BorderFill::Source, fill};
      const Perturbation perturbation = drawPerturbation(range, {32, 32}, random);
      const Recovery recovery = recoverDemo(perturb(face, perturbation));
      sum += overlap(recovery.mask, undoPose(perturbation.occluder.mask, recovery.pose));
    }
    EXPECT_GT(sum / demoGallery().probes.faces.size(), 0.75) << "fill " << static_cast<int>(fill);
  }
}

TEST(RobustRecovery, SeesPastSunglassesAndAScarfAndRestoresWhatTheyHide) {
  for (const Mask& disguise : {sunglassesMask({32, 32}), scarfMask({32, 32})}) {
    EXPECT_GE(shareOfProbes([&](const Face& face) {
                const Image probe = occlude(face.image, {disguise});
                const Recovery recovery = recoverDemo(probe);
                return nearestSubject(recovery) == face.subject &&
                       (recovery.restored - face.image).abs().mean() < (probe - face.image).abs().mean();
              }),
              0.8);
  }
}

TEST(RobustRecovery, TakesWhatLiesOutsideTheProbeFromTheReconstruction) {
  const Recovery recovery = recoverDemo(perturb(demoGallery().probes.faces[0], {{.tx = 4}, BorderFill::Zero}));
  EXPECT_EQ(recovery.error.rightCols(2).abs().maxCoeff(), 0);
  EXPECT_GT(recovery.error.leftCols(2).abs().maxCoeff(), 0);
  EXPECT_FALSE(recovery.mask.rightCols(2).any());
  EXPECT_LT(largestDifference(recovery.amended, recovery.reconstruction + recovery.error), 1e-6);
}

TEST(RobustRecovery, ReportsAPoseOutOfRangeAndFindsItInAWiderOne) {
  for (const Pose& pose : {Pose{.tx = 8}, Pose{.angle = -45}, Pose{.scale = 0.62}}) {
    const auto probeOf = [&](const Face& face) { return perturb(face, {pose}); };
    EXPECT_GE(shareOfProbes(
                  [&](const Face& face) { return recoverDemo(probeOf(face)).status == RecoveryStatus::OutOfRange; }),
              0.85);
    const Face& face = demoGallery().gallery.faces[12];
    const Recovery recovery = recoverDemo(probeOf(face), {.maxShift = 8, .maxAngle = 50, .maxScale = 1.7});
    EXPECT_EQ(recovery.status, RecoveryStatus::Converged);
    EXPECT_THAT(recovery.pose, poseNear(pose, 1, 0.05, 3));
  }
}

TEST(RobustRecovery, SaysThatNoiseAndFlatImagesAreNoFaces) {
  Random random(3);
  EXPECT_EQ(recoverDemo(Image::Zero(32, 32)).status, RecoveryStatus::NotAFace);
  EXPECT_EQ(recoverDemo(Image::Ones(32, 32)).status, RecoveryStatus::NotAFace);
  EXPECT_GE(shareOfProbes([&](const Face&) {
              const Image noise = 0.5F + 0.15F * smoothPattern({32, 32}, random.uniform(0.3, 3), random);
              return recoverDemo(noise).status == RecoveryStatus::NotAFace;
            }),
            0.9);
}

TEST(RobustRecovery, StepsLeadFromTheProbeAsGivenToTheResult) {
  const Image probe = perturb(demoGallery().probes.faces[4],
                              {{2, -2, 1.05, 10}, BorderFill::Source, {rectangleMask({32, 32}, 14, 12, {12, 12})}});
  const Recovery recovery = recoverRobustly(*demoGallery().model, probe, {}, true);
  ASSERT_EQ(std::ssize(recovery.steps), recovery.iterations + 1);
  EXPECT_LT(largestDifference(recovery.steps.front().amended, probe), 1e-4);
  EXPECT_FALSE(recovery.steps.front().mask.any());
  EXPECT_EQ(recovery.steps.back().pose, recovery.pose);
  EXPECT_TRUE(recovery.mask.any() && (recovery.steps.back().mask == recovery.mask).all());
  EXPECT_EQ(recoverDemo(probe).pose, recovery.pose);
  EXPECT_TRUE(recoverDemo(probe).steps.empty());
}

TEST(RobustRecovery, RefusesBadInput) {
  const Image& face = demoGallery().probes.faces[0].image;
  EXPECT_THAT([] { recoverDemo(Image::Zero(30, 32)); }, refusesWith("32x30"));
  EXPECT_THAT([&] { recoverDemo(face * std::nanf("")); }, refusesWith("not a number"));
  EXPECT_THAT([&] { recoverDemo(face, {.maxScale = 0.5}); }, refusesWith("max-scale"));
}

}  // namespace
}  // namespace loupe::testing
