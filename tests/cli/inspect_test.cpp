#include <nlohmann/json.hpp>

#include "core/io/import/import.h"
#include "tests/support/command_line.h"
#include "tests/support/face_files.h"
#include "tests/support/matchers.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;

class InspectCommand : public ::testing::Test {
 protected:
  InspectCommand() {
    writeFaces(scratch.path(), generateDemoFaces({.subjects = 2, .imagesPerSubject = 3, .size = {28, 32}}));
    writeBytes(scratch / "README", "Faces.");
    copy_file(scratch / "s01/1.png", scratch / "s01/copy.png");
  }
  ScratchFolder scratch;
};

TEST_F(InspectCommand, JsonHasTheAgreedMembers) {
  const Json report = Json::parse(runCli({"inspect", scratch.path(), "--json"}).out);
  EXPECT_EQ(Json({report["images"], report["subjects"], report["width"], report["height"]}), Json({7, 2, 28, 32}));
  EXPECT_EQ(report["skipped"][0]["path"], (scratch / "README").string());
  EXPECT_THAT(report["skipped"][0]["reason"], HasSubstr("not a PGM"));
  EXPECT_EQ(report["duplicates"][0], Json::array({scratch / "s01/1.png", scratch / "s01/copy.png"}));
}

TEST_F(InspectCommand, TextShowsTheRuleAndTheFindings) {
  EXPECT_THAT(runCli({"inspect", scratch.path()}).out,
              ::testing::AllOf(HasSubstr("7 images of 2 subjects (3 to 4 each) at 28x32"), HasSubstr("--naming"),
                               HasSubstr("README"), HasSubstr("copy.png")));
}

TEST_F(InspectCommand, TextCountsManySubjectsOfOneImage) {
  const std::string text = runCli({"inspect", "demo", "--naming", "(.+)"}).out;
  EXPECT_THAT(text, HasSubstr("300 subjects in all have one image"));
  EXPECT_LT(std::ranges::count(text, '\n'), 20);
}

TEST_F(InspectCommand, ListsTheEyesThatTheUserSet) {
  const Outcome outcome = runCli({"inspect", scratch.path(), "--json", "--faces", "--corrections",
                                  R"({"crops": {"s01/1.png": [8, 12, 19, 13]}})"});
  EXPECT_EQ(Json::parse(outcome.out)["faces"][0]["eyes"], Json({8, 12, 19, 13}));
}

TEST_F(InspectCommand, TheFlagsOfOptionsGiveTheirDataset) {
  const ImportOptions options{
      .size = Size{16, 20},
      .eyes = "none",
      .refineCrops = false,
      .naming = R"(s0(\d))",
      .edits = {{{"s01/2.png", {{8, 12}, {19.5, 13}}}}, {{"s01/3.png", "it's \"me\""}}, {"s01/copy.png"}}};
  std::vector<std::string> words = importFlagsOf(options);
  words.insert(words.begin(), {"inspect", scratch.path(), "--json"});
  EXPECT_EQ(Json::parse(runCli(words).out)["hash"], savedHash(importDataset(scratch.path(), options).dataset));
}

TEST_F(InspectCommand, BadInputAndBadUsageDiffer) {
  EXPECT_EQ(runCli({"inspect", scratch / "missing"}).status, 1);
  EXPECT_EQ(runCli({"inspect", scratch.path(), "--size", "big"}).status, 2);
  EXPECT_THAT(runCli({"inspect", scratch.path(), "--corrections", R"({"size": "8x8"})"}).err,
              HasSubstr("may hold only"));
}

}  // namespace
}  // namespace loupe::testing
