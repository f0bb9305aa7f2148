#include <gtest/gtest.h>

#include "core/base/parallel.h"
#include "core/data/perturbation.h"
#include "core/recovery/robust/canvas.h"
#include "tests/core/robust/demo_gallery.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

SharedRobustModel fromTables(const RobustTables& tables) {
  return robustModelFromTables(tables, demoGallery().gallery.images(), demoGallery().gallery.labels());
}

TEST(RobustTables, GiveAModelThatAnswersExactlyAsTheTrainedOne) {
  const SharedRobustModel restored = fromTables(toTables(*demoGallery().model));
  ASSERT_NE(restored, nullptr);
  const Image probe = perturb(demoGallery().probes.faces[5], {{2, 1, 0.9, 8}});
  const Recovery before = recoverRobustly(*demoGallery().model, probe, {});
  const Recovery after = recoverRobustly(*restored, probe, {});
  EXPECT_EQ(after.pose, before.pose);
  EXPECT_EQ(after.subjectDistances, before.subjectDistances);
  EXPECT_EQ(largestDifference(after.restored, before.restored), 0);
}

TEST(RobustTables, AreSetAsideWhenOneIsMissingMisshapenOrNotFinite) {
  const RobustTables whole = toTables(*demoGallery().model);
  for (const auto& [name, table] : whole) {
    RobustTables damaged = whole;
    damaged[name](0, 0) = std::nanf("");
    EXPECT_EQ(fromTables(damaged), nullptr) << name;
    damaged[name] = Matrix::Ones(table.rows() + 1, table.cols());
    EXPECT_EQ(fromTables(damaged), nullptr) << name;
    damaged.erase(name);
    EXPECT_EQ(fromTables(damaged), nullptr) << name;
  }
  RobustTables newer = whole;
  newer["revision"].array() += 1;
  EXPECT_EQ(fromTables(newer), nullptr);
}

TEST(RobustTraining, DoesNotDependOnTheNumberOfThreads) {
  const Dataset& gallery = demoGallery().gallery;
  withThreads(1, [&] {
    EXPECT_TRUE(toTables(*trainRobustModel(gallery.images(), gallery.labels())) == toTables(*demoGallery().model));
  });
}

TEST(RobustTraining, AddsASubjectAndNeverChoosesALabelWithoutImages) {
  Dataset newcomer = generateDemoFaces({.subjects = 1, .imagesPerSubject = 6, .seed = 5});
  const Image probe = perturb(newcomer.faces.back(), {{-2, 2, 1.1, 10}});
  newcomer.faces.pop_back();
  const SharedRobustModel extended = extendRobustModel(*demoGallery().model, newcomer.images(), Labels(5, 21));
  const Recovery recovery = recoverRobustly(*extended, probe, {});
  EXPECT_EQ(nearestSubject(recovery), 21);
  EXPECT_TRUE(std::isinf(recovery.subjectDistances[20]));
  const Face& known = demoGallery().probes.faces[0];
  EXPECT_EQ(nearestSubject(recoverRobustly(*extended, known.image, {})), known.subject);
}

TEST(RobustTraining, TellsApartMoreSubjectsThanOneGroupOfTemplatesHolds) {
  const Dataset faces = patternDataset(220, 6, {32, 32}, 1);
  Dataset gallery;
  for (int i = 0; i < std::ssize(faces.faces); ++i) {
    if (i % 6 > 0) gallery.faces.push_back(faces.faces[i]);
  }
  const SharedRobustModel model = trainRobustModel(gallery.images(), gallery.labels());
  for (int subject = 0; subject < 220; subject += 11) {
    EXPECT_EQ(nearestSubject(recoverRobustly(*model, faces.faces[6 * subject].image, {})), subject);
  }
}

TEST(RobustTraining, DegenerateGalleriesGiveFiniteResults) {
  Random random(1);
  for (const Size size : {Size{1, 1}, Size{2, 3}, Size{8, 8}, Size{200, 1}, Size{3, 90}, Size{32, 32}}) {
    const auto noise = [&]() -> Image { return toImage(randomMatrix(size.pixels(), 1, random), size).abs() / 3; };
    const Image black = Image::Zero(size.height, size.width);
    const Image one = noise();
    const std::vector<std::pair<std::vector<Image>, Labels>> galleries = {{{one}, {0}},
                                                                          {{one, noise(), noise()}, {0, 1, 2}},
                                                                          {{one, one, one, one}, {0, 0, 1, 1}},
                                                                          {{black, black, black + 1}, {0, 0, 1}}};
    for (const auto& [images, labels] : galleries) {
      const SharedRobustModel model = trainRobustModel(images, labels);
      for (const Image& probe : {one, black}) {
        const Recovery recovery = recoverRobustly(*model, probe, {});
        EXPECT_TRUE(recovery.restored.allFinite() && recovery.subjectDistances.allFinite() &&
                    robust::toFloats(recovery.pose).allFinite())
            << toString(size) << ", " << images.size() << " images";
      }
      for (const Pose& pose : estimateGalleryPoses(images, labels)) EXPECT_TRUE(robust::toFloats(pose).allFinite());
    }
  }
}

TEST(RobustTraining, RefusesBadInput) {
  const std::vector<Image> images = {Image::Zero(32, 32), Image::Zero(16, 16)};
  EXPECT_THAT([] { (void)trainRobustModel({}, {}); }, refusesWith("needs a gallery image"));
  EXPECT_THAT([&] { (void)trainRobustModel(images, {0}); }, refusesWith("one label"));
  EXPECT_THAT([&] { (void)trainRobustModel(images, {0, 1}); }, refusesWith("gallery image 2"));
}

TEST(GalleryAlignment, FindsPlantedMisalignmentsWithOrWithoutLabels) {
  const Dataset& gallery = demoGallery().gallery;
  Random random(2);
  std::vector<Pose> planted;
  std::vector<Image> images;
  Labels eachItsOwn;
  for (const Face& face : gallery.faces) {
    planted.push_back(drawPose({.shift = 3, .scale = 0.1, .angle = 12}, random));
    images.push_back(perturb(face, {planted.back()}));
    eachItsOwn.push_back(static_cast<int>(eachItsOwn.size()));
  }
  for (const Labels& labels : {gallery.labels(), eachItsOwn}) {
    const std::vector<Pose> found = estimateGalleryPoses(images, labels);
    double before = 0;
    double after = 0;
    for (std::size_t i = 0; i < found.size(); ++i) {
      before += robust::separation(planted[i], {});
      after += robust::separation(planted[i], found[i]);
    }
    EXPECT_LT(after, 0.25 * before);
  }
}

}  // namespace
}  // namespace loupe::testing
