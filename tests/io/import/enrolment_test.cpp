#include "core/io/import/enrolment.h"

#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"
#include "tests/io/import/import_test.h"

namespace loupe::testing {
namespace {

class EnrolFiles : public ImportTest {
 protected:
  void add(const std::string& name, const Image& image) const { writeBytes(scratch / name, encoded(image)); }
  [[nodiscard]] Enrolment enrolAs(const std::string& name) const {
    return enrolFiles(model, name, std::array{scratch.path()});
  }

  Settings settings{.recognition = {.recovery = RecoveryMethod::None}};
  Model model = train(faces.subset({{0, 1, 2, 3, 4, 5, 6, 7, 8}}), settings);
};

TEST_F(EnrolFiles, AddsTheGoodImagesAndListsTheOthers) {
  add("1.png", faces.faces[9].image);
  add("2.png", faces.faces[10].image);
  add("again.png", faces.faces[10].image);
  add("blank.png", Image::Zero(32, 32));
  add("known.png", faces.faces[4].image);
  writeBytes(scratch / "cut.png", nextImage().substr(0, 200));
  const Enrolment enrolment = enrolAs("Anna");
  EXPECT_EQ(enrolment.added, 2);
  EXPECT_THAT(enrolment.skipped, ElementsAre(finding("again.png", "as 2.png of Anna"), finding("blank.png", "blank"),
                                             finding("cut.png", "a damaged"), finding("known.png", "of s02")));
  const int nearest = recognize(enrolment.model, faces.faces[9].image, settings.recognition).ranking.front().subject;
  EXPECT_EQ(enrolment.model.subjects()[nearest], "Anna");
}

TEST_F(EnrolFiles, PassesOnDoubts) {
  add("wide.png", resize(faces.faces[9].image, {44, 28}));
  EXPECT_THAT(enrolAs("S01").warnings, ElementsAre(HasSubstr("stretched"), HasSubstr("two subjects")));
}

TEST_F(EnrolFiles, RefusesWhenThereIsNothingToAdd) {
  add("known.png", faces.faces[4].image);
  EXPECT_THAT([&] { return enrolAs("Anna"); }, refusesWith("known.png: the gallery has it already"));
  EXPECT_THAT([&] { return enrolAs(" "); }, refusesWith("needs a name"));
}

}  // namespace
}  // namespace loupe::testing
