#include "core/data/demo_faces.h"

#include "core/base/parallel.h"
#include "core/data/split.h"
#include "core/image/eyes.h"
#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"
#include "tests/support/matchers.h"

namespace loupe::testing {
namespace {

TEST(DemoFaces, DependOnTheSeedButNotOnThreadsOrOnHowManyAreDrawn) {
  const DemoOptions options{.subjects = 3, .imagesPerSubject = 4};
  const Dataset few = generateDemoFaces(options);
  withThreads(1, [&] { EXPECT_EQ(contentHash(generateDemoFaces(options)), contentHash(few)); });
  EXPECT_NE(contentHash(generateDemoFaces({.subjects = 3, .imagesPerSubject = 4, .seed = 2})), contentHash(few));
  EXPECT_EQ(
      largestDifference(generateDemoFaces({.subjects = 5, .imagesPerSubject = 8}).faces[9].image, few.faces[5].image),
      0);
}

TEST(DemoFaces, AreTheMiddleOfTheirSurroundAtAnySize) {
  for (const Size size : {Size{8, 8}, {28, 32}, {512, 8}, {8, 512}, {131, 150}}) {
    for (const Face& face : generateDemoFaces({.subjects = 2, .imagesPerSubject = 2, .size = size}).faces) {
      EXPECT_EQ(sizeOf(face.surround), surroundSize(size));
      EXPECT_EQ(largestDifference(face.image, middleOf(face.surround, size)), 0);
      EXPECT_TRUE((face.surround >= 0 && face.surround <= 1).all());
    }
  }
}

TEST(DemoFaces, HaveTheirPupilsAtTheStandardEyes) {
  const Size size{96, 96};
  Image sum = Image::Zero(size.height, size.width);
  for (const Face& face : generateDemoFaces({.subjects = 10, .imagesPerSubject = 3, .size = size}).faces)
    sum += face.image;
  for (const Point eye : {standardEyes(size).left, standardEyes(size).right}) {
    const Point at{centreOf(size).x + eye.x, centreOf(size).y + eye.y};
    const auto left = static_cast<Index>(at.x) - 6;
    const auto top = static_cast<Index>(at.y) - 6;
    Index x = 0;
    Index y = 0;
    blur(sum, 2).block(top, left, 14, 14).minCoeff(&y, &x);
    EXPECT_LT(std::hypot(left + x - at.x, top + y - at.y), 1.5);
  }
}

TEST(DemoFaces, AreRecognisableButMisalignmentBreaksLda) {
  const Dataset dataset = generateDemoFaces();
  const Split split = makeSplit(dataset, {});
  const Settings settings{.recognition = {.recovery = RecoveryMethod::None}};
  const Model model = train(dataset.subset(split.training), settings);
  const auto errors = [&](const PerturbationRange& range) {
    Random random(1);
    return std::ranges::count_if(dataset.subset(split.probes).faces, [&](const Face& face) {
      const Image probe = perturb(face, drawPerturbation(range, dataset.size(), random));
      return recognize(model, probe, settings.recognition).ranking[0].subject != face.subject;
    });
  };
  EXPECT_LT(errors({}), 12);
  EXPECT_GT(errors(kMixedMisalignment), errors({}) + 12);
}

}  // namespace
}  // namespace loupe::testing
