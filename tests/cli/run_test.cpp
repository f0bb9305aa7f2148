#include <QImage>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

#include "core/io/files.h"
#include "tests/support/command_line.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class RunCommand : public ::testing::Test {
 protected:
  RunCommand() {
    saveFile(scratch / "e.json", R"({"title": "<A> & B", "splits": 2, "import": {"size": "16x16"}, "plots": ["bars"],
        "settings": {"shift": 1, "recovery": "none"}, "methods": [{"name": "PCA", "subspace": "pca"}, {"name": "=L<D>A"}]})");
  }
  [[nodiscard]] std::string contents(const std::string& name) const { return readFile(scratch / name, 100'000'000); }

  ScratchFolder scratch;
};

TEST_F(RunCommand, SavesEveryExportWithoutADisplay) {
  qputenv("QT_QPA_PLATFORM", "xcb");
  qunsetenv("DISPLAY");
  const auto outcome = runCli({"run", scratch / "e.json", "--out", scratch / "out", "--width", "100"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("| N4T6"));
  EXPECT_THAT(contents("out/results.csv"), StartsWith("condition,method,accuracy,"));
  EXPECT_THAT(contents("out/results.csv"), HasSubstr("\nN4T6,'=L<D>A,"));
  EXPECT_EQ(std::ranges::count(contents("out/probes.csv"), '\n'), 1 + 2 * 2 * 180);
  EXPECT_THAT(contents("out/report.html"), HasSubstr("<h1>&lt;A&gt; &amp; B</h1>"));
  EXPECT_THAT(contents("out/plots/bars.pdf"), HasSubstr("/MediaBox [0 0 283."));  // 100 mm in points.
  EXPECT_THAT(contents("out/plots/bars.pdf"), ::testing::Not(HasSubstr("/Subtype /Image")));
  EXPECT_EQ(QImage((scratch / "out/plots/bars.png").c_str()).width(), 1181);

  QXmlStreamReader svg(QByteArray::fromStdString(contents("out/plots/bars.svg")));
  QString words;
  while (!svg.atEnd()) words += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : QStringView();
  EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
  EXPECT_THAT(words.toStdString(), HasSubstr("=L<D>A"));
}

TEST_F(RunCommand, AKilledRunResumesAndItsManifestRerunsIt) {
  const std::vector<std::string> command = {"run", scratch / "e.json", "--splits", "12", "--out", scratch / "out"};
  QProcess killed;
  killed.start(FACELOUPE_CLI,
               {"run", (scratch / "e.json").c_str(), "--splits", "10000", "--out", (scratch / "out").c_str()});
  while (!exists(scratch / "out/splits/002.outcomes")) ASSERT_FALSE(killed.waitForFinished(2));
  killed.kill();
  killed.waitForFinished();
  const std::string first = contents("out/splits/001.outcomes");

  const auto resumed = runCli(command);
  ASSERT_EQ(resumed.status, 0) << resumed.err;
  EXPECT_EQ(contents("out/splits/001.outcomes"), first);  // Its times would differ had it been run again.
  EXPECT_EQ(runCli({"run", scratch / "out/manifest.json", "--out", scratch / "again", "--threads", "1"}).out,
            resumed.out);
}

TEST_F(RunCommand, RefusesAMistakeBeforeItWritesAnything) {
  saveFile(scratch / "e.json", R"({"methods": [{"name": "M", "neighborhood": 4}]})");
  const auto wrongFile = runCli({"run", scratch / "e.json", "--out", scratch / "out"});
  EXPECT_EQ(wrongFile.status, 1);
  EXPECT_THAT(wrongFile.err, HasSubstr(R"(e.json: method "M": neighborhood is "4", but must be a whole number)"));
  EXPECT_EQ(runCli({"run", "quick", "--out", scratch / "out", "--set", "shift=far"}).status, 2);
  EXPECT_FALSE(exists(scratch / "out"));
}

}  // namespace
}  // namespace loupe::testing
