#include "core/io/import/cropping/eye_file.h"
#include "tests/io/import/import_test.h"

namespace loupe::testing {
namespace {

class ListImport : public ImportTest {
 protected:
  ListImport() {
    addImage("my faces/1.png");
    addImage("my faces/2.png");
  }
  ImportResult importList(const std::string& text) const {
    return importDataset(writeBytes(scratch / "list.csv", text));
  }
};

TEST_F(ListImport, ReadsListsAsPeopleSaveThem) {
  const QString wide = QStringLiteral(u"\ufeffmy faces/2.png\tZoë\r\nmy faces/1.png\t7\r\n");
  for (const std::string& text : std::vector<std::string>{
           "my faces/2.png;Zoë\nmy faces/1.png;7", "my faces/2.png Zoë\rmy faces/1.png \t 7\r",
           "\xef\xbb\xbf\"my faces/2.png\", \"Zoë\",,\r\n\r\n,,,\r\n\"my faces/1.png\",7,,\r\n",
           "Our faces, second take\n\nWho\tFile\nZoë\tmy faces\\2.png\n# checked\n7\tmy faces\\1.png\n",
           "sep=;\nage;Path;Label\n31;C:\\Users\\me\\my faces\\2.png;Zoë\n4,5;/home/me/my faces/1.png;7\n",
           std::string(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())}) {
    const ImportResult result = importList(text);
    EXPECT_THAT(subjectOfEachFace(result.dataset), ElementsAre("Zoë", "7")) << text;
    EXPECT_EQ(largestDifference(result.dataset.faces[0].image, faces.faces[1].image), 0);
    EXPECT_THAT(result.report.skipped, IsEmpty());
  }
}

TEST_F(ListImport, AccentsMayBeSpelledEitherWay) {
  EXPECT_THAT(importList("my faces/1.png,Zoë\nmy faces/2.png,Zoe\u0308\n").dataset.subjects, ElementsAre("Zoë"));
}

TEST_F(ListImport, ReportsRowsThatGiveNoFace) {
  EXPECT_THAT(importList("gone.png,a\nmy faces/1.png,a\nmy faces/2.png,\n").report.skipped,
              ElementsAre(finding("gone.png", "line 1"), finding("2.png", "no label")));
}

TEST_F(ListImport, RefusesWhatItWouldHaveToGuess) {
  EXPECT_THAT([&] { return importList("my faces/1.png,3,a\nmy faces/2.png,4,b"); }, refusesWith("header row"));
  EXPECT_THAT([&] { return importList("my faces/1.png,a\nmy faces/2.png,Zo\xeb\n"); },
              refusesWith("line 2 is not UTF-8"));
  EXPECT_THAT([&] { return importList("my faces/1.png,\"a\nmy faces/2.png,b\n"); }, refusesWith("never closed"));
  EXPECT_THAT([&] { return importList("my faces/1.png Anna\nmy faces/2.png Anna Lee\nmy faces/1.png Bob\n"); },
              refusesWith(R"(line 2, "Lee" may belong to the label "Anna")"));
  EXPECT_THAT([&] { return importDataset(writeBytes(scratch / "list.XLSX", "PK")); }, refusesWith("as CSV"));
  EXPECT_THAT([&] { return importList("other/1.png,a\n"); }, refusesWith("no row names a file"));
}

class EyeFiles : public ::testing::Test {
 protected:
  EyeFile read(const std::string& text) const { return EyeFile(writeBytes(scratch_ / "eyes.txt", text)); }

  /// The line of each image's row, or 0.
  static std::vector<int> linesOf(const EyeFile& file, const std::vector<std::string>& images) {
    std::vector<int> lines;
    for (const EyeFile::Row* row : file.match(images)) lines.push_back(row != nullptr ? row->line : 0);
    return lines;
  }

 private:
  ScratchFolder scratch_;
};

TEST_F(EyeFiles, ReadsEveryUsualLayout) {
  for (const char* text :
       {"a.png 10.5 20 40 21", "a.png;10,5;20;40;21;0,9;sharp\n", "Eyes, 2024\nname,x1,y1,x2,y2\na.png,10.5,20,40,21\n",
        "a.png 40 21 10.5 20", "a.png,anna,10.5,20,40,21",
        "index,file,label,left_x,right_x,left_y,right_y\n0,a.png,3,10.5,40,20,21",
        "1\nlefteye_x lefteye_y righteye_x righteye_y nose_x nose_y\na.png  10.5  20  40  21  25  35"}) {
    const EyeFile file = read(text);
    ASSERT_EQ(file.rows().size(), 1) << text;
    EXPECT_EQ(file.rows()[0].name, "a.png") << text;
    EXPECT_EQ(file.rows()[0].eyes, (Eyes{{10.5, 20}, {40, 21}})) << text;
  }
}

TEST_F(EyeFiles, MatchesNamesByTheirEndsButNeverGuesses) {
  const EyeFile file =
      read("D:\\faces\\S1\\1.PGM,1,1,9,1\ns2/1,2,1,9,1\nanna.happy,3,1,9,1\nbob.jpg,4,1,9,1\ns1/2.pgm,5,1,9,1\n");
  EXPECT_THAT(linesOf(file, {"/x/s1/1.pgm", "/x/s2/1.pgm", "/x/s3/1.pgm", "/x/anna.happy", "/x/anna.sad", "/x/bob.png",
                             "/x/s1/2.pgm", "/x/s2/2.pgm"}),
              ElementsAre(1, 2, 0, 3, 0, 4, 5, 0));
  EXPECT_THAT(linesOf(file, {"/x/s9/2.pgm"}), ElementsAre(0));
  EXPECT_THAT(linesOf(read("a 1 1 9 1\na 5 5 9 5\nb 1 1 9 1\nb 1 1 9 1"), {"/a.png", "/b.png"}), ElementsAre(0, 3));
}

TEST_F(EyeFiles, DoubtsTypingErrors) {
  const EyeFile file = read(
      "a 50 50 90 51\nb 51 50 92 50\nc 49 52 88 50\nd 50 50 9 50\ne 50 50 90 95\nf 50 50 900 50\ng 50 50 190 50\nh 50 "
      "5O 90 50\n");
  std::vector<std::string> doubts;
  for (const EyeFile::Row& row : file.rows()) doubts.push_back(file.doubtAbout(row, {200, 100}));
  EXPECT_THAT(doubts, ElementsAre("", "", "", HasSubstr("other way round"), HasSubstr("tilted"), HasSubstr("outside"),
                                  HasSubstr("140 pixels apart")));
  EXPECT_THAT(file.problems(), ElementsAre(finding("eyes.txt", "line 8")));
  EXPECT_THAT(read("a 50 n/a 90 51\nb 51 50 92 50").problems(), ElementsAre(finding("eyes.txt", "line 1")));
  EXPECT_THAT([&] { return read("a.png,anna\n"); }, refusesWith("x1 y1 x2 y2"));
}

}  // namespace
}  // namespace loupe::testing
