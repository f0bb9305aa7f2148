#include "core/recovery/program/program_recovery.h"

#include "core/data/perturbation.h"
#include "core/subspace/principal_components.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

class ProgramRecovery : public ::testing::Test {
 protected:
  static constexpr Size kSize{28, 32};

  [[nodiscard]] Recovery recover(const Perturbation& perturbation, ProgramOptions options = {}) const {
    options.block = 4;
    return recoverByProgram(basis, perturb(face, perturbation), {}, options, true);
  }

  const Dataset dataset = patternDataset(8, 3, kSize, 1);
  const Face& face = dataset.faces[5];
  const PrincipalComponents components = principalComponents(toColumns(dataset.images()), 100);
  const ProgramBasis basis{kSize, components.mean, components.axes};
};

TEST_F(ProgramRecovery, LeavesAnAlignedFaceAlone) {
  const Recovery recovery = recover({});
  EXPECT_EQ(recovery.status, RecoveryStatus::Converged);
  EXPECT_THAT(recovery.pose, poseNear({}, 0.01, 0.001, 0.01));
  EXPECT_LT(recovery.program->objective, 1e-2);
  EXPECT_FALSE(recovery.mask.any());
}

TEST_F(ProgramRecovery, UndoesAWholePixelShiftExactly) {
  const Recovery recovery = recover({{.tx = 1, .ty = -1}, BorderFill::Zero});
  EXPECT_LT(largestDifference(recovery.restored, face.image), 0.01);
  EXPECT_EQ(recovery.status, RecoveryStatus::OutOfRange);  // At the very edge of its reach.
  const BlockMotion& inner = recovery.program->blocks[17];
  EXPECT_NEAR(inner.weights(0, 2), 1, 0.01);
  EXPECT_NEAR(inner.source.x - inner.centre.x, 1, 0.01);
  EXPECT_NEAR(inner.source.y - inner.centre.y, -1, 0.01);
}

TEST_F(ProgramRecovery, RecoversAPlantedPoseWithItsSigns) {
  for (const Pose planted : {Pose{0.5, -0.3, 1.03, 2}, Pose{-0.4, 0.5, 0.97, -2}}) {
    EXPECT_THAT(recover({planted}).pose, poseNear(planted, 0.2, 0.015, 0.8));
  }
}

TEST_F(ProgramRecovery, ReachesFurtherWithPasses) {
  const Pose planted{2, -1.5, 1, 6};
  const Recovery once = recover({planted});
  EXPECT_LT(once.pose.tx, 1);
  const Recovery repeated = recover({planted}, {.passes = 8});
  EXPECT_EQ(repeated.status, RecoveryStatus::Converged);
  EXPECT_THAT(repeated.pose, poseNear(planted, 0.2, 0.015, 0.8));
  EXPECT_EQ(repeated.program->objective, once.program->objective);
  EXPECT_GT(repeated.steps.size(), 2);
}

TEST_F(ProgramRecovery, FindsAPlantedOccluderAndSeesThroughIt) {
  const Occluder occluder{rectangleMask(kSize, 9, 12, {8, 8}), OccluderFill::White};
  for (const ProgramOptions options :
       {ProgramOptions{}, ProgramOptions{.occlusion = OcclusionRule::Largest, .occlusionShare = 64.0 / 896}}) {
    const Recovery recovery = recover({.pose = {}, .occluder = occluder}, options);
    // The blocks along its rim dodge the occluder by a pixel, so only its inside is sure to show.
    EXPECT_TRUE(recovery.mask.block(13, 10, 6, 6).all());
    EXPECT_LT((recovery.mask && !occluder.mask).count(), 12);
    EXPECT_GT(recovery.error(15, 12), 0.2);
    EXPECT_LT(largestDifference(recovery.restored, face.image), 0.03);
  }
}

}  // namespace
}  // namespace loupe::testing
