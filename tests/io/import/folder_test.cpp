#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include "tests/io/import/import_test.h"

namespace loupe::testing {
namespace {

using FolderImport = ImportTest;

TEST_F(FolderImport, GivesBackTheSavedFacesExactly) {
  writeFaces(scratch.path(), faces);
  const ImportResult result = importDataset(scratch.path());
  EXPECT_EQ(contentHash(result.dataset), contentHash(faces));
  EXPECT_EQ(largestDifference(result.dataset.faces[11].image, faces.faces[11].image), 0);
  EXPECT_FALSE(result.dataset.eyeAligned);
  EXPECT_THAT(result.report.skipped, IsEmpty());
  EXPECT_THAT(result.report.warnings, IsEmpty());
}

TEST_F(FolderImport, ListsEverythingSkippedWithItsReason) {
  for (const char* name : {"a/1.PNG", "a/no extension", "b/png called.jpg", "b/2.png", "loose.png", "b/.thumbs/1.png"})
    addImage(name);
  writeBytes(scratch / "README", "Faces.");
  writeBytes(scratch / "a/Thumbs.db", "\xd0\xcf\x11\xe0");
  writeBytes(scratch / "a/cut.png", nextImage().substr(0, 200));
  writeBytes(scratch / "a/empty.png", "");
  mkfifo((scratch / "a/pipe.png").c_str(), 0600);
  std::filesystem::create_symlink("nowhere", scratch / "a/dangling.png");
  const ImportResult result = importDataset(scratch.path());
  EXPECT_THAT(subjectOfEachFace(result.dataset), ElementsAre("a", "a", "b", "b"));
  EXPECT_THAT(result.report.skipped,
              UnorderedElementsAre(finding("README", "not a PGM"), finding("Thumbs.db", "not a PGM"),
                                   finding("cut.png", "truncated"), finding("empty.png", "empty"),
                                   finding("pipe.png", "regular"), finding("dangling.png", "broken link"),
                                   finding(".thumbs", "hidden"), finding("loose.png", "no subject")));
}

TEST_F(FolderImport, FollowsLinksButEndsLoops) {
  for (const char* name : {"set/a/1.png", "set/a/2.png", "elsewhere/1.png", "elsewhere/2.png"}) addImage(name);
  std::filesystem::create_directory_symlink("../elsewhere", scratch / "set/b");
  std::filesystem::create_directory_symlink("..", scratch / "set/a/loop");
  std::filesystem::create_directory_symlink("../..", scratch / "set/a/up");
  std::filesystem::create_directory_symlink("a", scratch / "set/A again");
  const ImportResult result = importDataset(scratch / "set");
  EXPECT_THAT(subjectOfEachFace(result.dataset), ElementsAre("a", "a", "b", "b"));
  EXPECT_THAT(result.report.skipped, UnorderedElementsAre(finding("loop", "loops"), finding("up", "loops"),
                                                          finding("A again", "read already")));
}

TEST_F(FolderImport, KeepsNamesApartInAnyEncoding) {
  for (const char* name : {"J\xf6rg/1.png", "J\xfcrg/1.png", "李/写真.png"}) addImage(name);
  EXPECT_THAT(importDataset(scratch.path()).dataset.subjects, ElementsAre("Jörg", "Jürg", "李"));
  for (const char* name : {"J\xf6rg", "J\xfcrg"}) remove_all(scratch / name);  // Qt cannot spell them.
}

TEST_F(FolderImport, FlagsWhatIsOdd) {
  for (const char* name : {"anna/1.png", "anna/2.png", "bob/1.png", "Bob/1.png"}) addImage(name);
  copy_file(scratch / "anna/1.png", scratch / "anna/3.png");
  copy_file(scratch / "anna/2.png", scratch / "bob/2.png");
  writeBytes(scratch / "anna/4.png", encoded(Image(Image::Zero(32, 32))));
  writeBytes(scratch / "anna/5.png", encoded(resize(faces.faces[9].image, {44, 28})));
  const ImportReport report = importDataset(scratch.path()).report;
  EXPECT_THAT(report.duplicates, ElementsAre(ElementsAre(0, 2), ElementsAre(1, 7)));
  EXPECT_THAT(report.warnings,
              UnorderedElementsAre(finding("bob/2.png", "two labels"), finding("Bob/1.png", "only image"),
                                   finding("bob/1.png", "two subjects"), finding("4.png", "blank"),
                                   finding("5.png", "stretched")));
}

TEST_F(FolderImport, SaysWhatItCouldNotUse) {
  for (const char* name : {"1.png", "2.png", "3.png"}) addImage(name);
  writeBytes(scratch / "4.png", encoded(Image(faces.faces[9].image / 20)));
  EXPECT_THAT(importDataset(scratch.path(), {.runLength = 2}).report.warnings,
              ElementsAre(finding("", "not a MAT file"), finding("", "if a list gives their labels"),
                          finding("4.png", "nearly black")));
}

TEST_F(FolderImport, ResamplesMixedSizes) {
  for (const int side : {46, 92, 23})
    writeBytes(scratch / "a" / std::to_string(side), encoded(resize(faces.faces[0].image, {side, side * 28 / 23})));
  EXPECT_EQ(importDataset(scratch.path()).dataset.size(), (Size{26, 32}));
  const Dataset sized = importDataset(scratch.path(), {.size = Size{28, 32}}).dataset;
  EXPECT_LT(largestDifference(sized.faces[1].image, sized.faces[2].image), 0.1);
}

TEST_F(FolderImport, RefusesWhatCannotBeADataset) {
  EXPECT_THAT([&] { return importDataset(scratch.path()); }, refusesWith("no usable image"));
  writeBytes(scratch / "README", "Faces.");
  EXPECT_THAT([&] { return importDataset(scratch.path(), {.eyes = "auto"}); }, refusesWith("README"));
  EXPECT_THAT([&] { return importDataset(scratch / "missing"); }, refusesWith("missing: No such file"));
  EXPECT_THAT([] { return importDataset(kDemoSource, {.size = Size{4, 9000}}); }, refusesWith("from 8 to 512"));
}

TEST_F(FolderImport, StopsWhenCancelled) {
  writeFaces(scratch.path(), faces);
  std::stop_source stop;
  const Progress progress(stop.get_token(),
                          [&stop](double fraction, std::string_view) { return fraction > 0.1 && stop.request_stop(); });
  EXPECT_THROW(std::ignore = importDataset(scratch.path(), {}, progress), Cancelled);
}

TEST_F(FolderImport, EditsReadNoFileAgainAndCanBeTakenBack) {
  writeFaces(scratch / "set", faces);
  const ImportResult first = importDataset(scratch / "set");
  const ImportOptions options{
      .edits = {.labels = {{"s01/1.png", "s04"}, {"gone.png", "s01"}}, .excluded = {"s01/2.png"}}};
  const ImportResult fresh = importDataset(scratch / "set", options);
  remove_all(scratch / "set");

  const ImportResult edited = importDataset(scratch / "set", options, {}, &first);
  EXPECT_EQ(contentHash(edited.dataset), contentHash(fresh.dataset));
  EXPECT_EQ(subjectOfEachFace(edited.dataset).front(), "s04");
  EXPECT_THAT(edited.report.skipped, ElementsAre(finding("s01/2.png", "excluded")));
  EXPECT_THAT(edited.report.warnings, Contains(finding("gone.png", "no longer")));
  EXPECT_EQ(largestDifference(edited.pictureOf(edited.scan.items[1]), faces.faces[1].image), 0);
  EXPECT_EQ(contentHash(importDataset(scratch / "set", {}, {}, &edited).dataset), contentHash(faces));
}

TEST_F(FolderImport, TheSavedHashFollowsTheSourceAndNotTheFacesLastBits) {
  writeFaces(scratch / "set", faces);
  const auto hashWith = [&](const ImportOptions& options) {
    return savedHash(importDataset(scratch / "set", options).dataset);
  };
  Dataset rounded = importDataset(scratch / "set").dataset;
  rounded.faces[0].image += 0.003F;
  const std::string original = hashWith({});
  EXPECT_EQ(savedHash(rounded), original);
  EXPECT_NE(hashWith({.size = Size{12, 12}}), original);
  EXPECT_NE(hashWith({.edits = {.labels = {{"s01/1.png", "s04"}}}}), original);
  EXPECT_NE(hashWith({.edits = {.crops = {{"s01/1.png", {{8, 12}, {19, 13}}}}}}), original);
  copy(scratch / "set/s01/2.png", scratch / "set/s01/1.png", std::filesystem::copy_options::overwrite_existing);
  EXPECT_NE(hashWith({}), original);
}

TEST_F(FolderImport, TheNamingRuleCanBeChanged) {
  for (const char* name : {"x_left.png", "x_right.png", "y_left.png"}) addImage(name);
  EXPECT_THAT(importDataset(scratch.path()).dataset.subjects, ElementsAre("x", "y"));
  EXPECT_THAT(importDataset(scratch.path(), {.naming = "_(.+)"}).dataset.subjects, ElementsAre("left", "right"));
}

TEST(DemoImport, IsTheGeneratedFaces) {
  const Dataset imported = importDataset(kDemoSource, {.size = Size{14, 16}}).dataset;
  const Dataset generated = generateDemoFaces({.size = {14, 16}});
  EXPECT_EQ(contentHash(imported), contentHash(generated));
  EXPECT_EQ(largestDifference(imported.faces[7].surround, generated.faces[7].surround), 0);
  EXPECT_THAT(imported.name, HasSubstr("synthetic"));
}

TEST(ImportOptionsJson, RoundTripsAndNamesABadKey) {
  const ImportOptions options{
      Size{28, 32}, Size{92, 112}, 10, "eyes.csv", false, "(.)", {{{"a", {{1.5, 2}, {30, 4}}}}, {{"b", "Zoë"}}, {"c"}}};
  EXPECT_EQ(importOptionsFromJson(Json::parse(toJson(options).dump())), options);
  EXPECT_EQ(toJson(ImportOptions()), Json::object());
  EXPECT_THAT([] { return importOptionsFromJson({{"sise", "8x8"}}); }, refusesWith("stored-size"));
  EXPECT_THAT([] { return importOptionsFromJson({{"crops", {{"a", {1, 2}}}}}); }, refusesWith("[x1, y1, x2, y2]"));
}

}  // namespace
}  // namespace loupe::testing
