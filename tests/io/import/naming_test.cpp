#include "core/io/import/naming.h"

#include "core/io/import/sources/natural_order.h"
#include "tests/io/import/import_test.h"

namespace loupe::testing {
namespace {

using Names = std::vector<std::string>;

Names inferredSubjects(const Names& names) { return applyNaming(inferNaming(names).rule.pattern, names, "source"); }

TEST(Naming, FlatFoldersInTheFieldsStyles) {
  const std::vector<std::pair<Names, Names>> cases = {
      {{"subject01.happy", "subject01.glasses.gif", "subject02.sad"}, {"subject01", "subject01", "subject02"}},
      {{"m-001-01.jpg", "m-001-02.JPG", "m-002-01.jpg", "w-001-01.jpg"}, {"m-001", "m-001", "m-002", "w-001"}},
      {{"00001aa.pgm", "00001ba.pgm", "00002aa.pgm"}, {"00001", "00001", "00002"}},
      {{"00001_930831_fa.ppm", "00001_940128_fb.ppm", "00002_930831_fa.ppm"}, {"00001", "00001", "00002"}},
      {{"anna_3.png", "anna_12.png", "anna_lee_1.png"}, {"anna", "anna", "anna_lee"}},
      {{"Zoë (1).jpg", "Zoë (2).jpg", "李 (1).jpg"}, {"Zoë", "Zoë", "李"}},
      {{"yaleB01_P00A+000E+00.pgm", "yaleB01_P00A-005E-10.pgm", "yaleB02_P00A+000E+00.pgm"},
       {"yaleB01", "yaleB01", "yaleB02"}},
      {{"KA.AN1.39.tiff", "KA.HA2.30.tiff", "KL.AN1.167.tiff"}, {"KA", "KA", "KL"}},
      {{"anna_lee_sad.png", "anna_lee_glad.png", "anna_ray_sad.png"}, {"anna_lee", "anna_lee", "anna_ray"}},
      {{"anna1.png", "anna2.png", "bob1.png"}, {"anna", "anna", "bob"}},
      {{"person_1_1.png", "person_1_2.png", "person_2_1.png"}, {"person_1", "person_1", "person_2"}},
      {{"anna.png", "bob.png"}, {"anna", "bob"}},
      {{"IMG_0012.jpg", "IMG_0013.jpg"}, {"source", "source"}},
  };
  for (const auto& [names, subjects] : cases) EXPECT_EQ(inferredSubjects(names), subjects);
}

TEST(Naming, NestedFolders) {
  const std::vector<std::pair<Names, Names>> cases = {
      {{"set/anna/1", "set/bob/1", "set/stray"}, {"anna", "bob", ""}},
      {{"train/anna/1", "test/anna/2", "train/bob/1"}, {"anna", "anna", "bob"}},
      {{"anna/session1/1", "anna/session2/1", "bob/session3/1"}, {"anna", "anna", "bob"}},
      {{"anna/1", "anna/more/2", "bob/1"}, {"anna", "anna", "bob"}},
      {{"train/anna_1", "test/anna_2", "train/bob_1"}, {"anna", "anna", "bob"}},
  };
  for (const auto& [names, subjects] : cases) EXPECT_EQ(inferredSubjects(names), subjects);
}

TEST(Naming, SaysWhenAnotherLevelCouldBeMeant) {
  EXPECT_THAT(inferNaming(Names{"anna/clipA/1", "anna/clipB/1", "bob/clipC/1"}).doubt, HasSubstr("such as anna"));
  EXPECT_THAT(inferNaming(Names{"male/001/1", "female/001/1", "male/002/1"}).doubt, HasSubstr("same name"));
  EXPECT_EQ(inferNaming(Names{"anna/1", "bob/1"}).doubt, "");
}

TEST(Naming, RefusesABadRule) {
  EXPECT_THAT([] { return applyNaming("(", {}, {}); }, refusesWith("missing closing parenthesis"));
  EXPECT_THAT([] { return applyNaming("s[0-9]+", {}, {}); }, refusesWith("in parentheses"));
}

TEST(NaturalOrder, CountsNumbersAndIgnoresCase) {
  const Names sorted = {"1", "02", "2", "10", "99999999999999999999999", "a/z", "a b/a", "B", "s2/9", "s2/10", "s10/1"};
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    for (std::size_t j = 0; j < sorted.size(); ++j)
      EXPECT_EQ(naturalLess(sorted[i], sorted[j]), i < j) << i << ' ' << j;
  }
}

}  // namespace
}  // namespace loupe::testing
