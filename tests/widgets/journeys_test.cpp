// The three kinds of user, each from a fresh window to what they came for.

#include <QClipboard>
#include <QLabel>
#include <QMenuBar>
#include <QTableView>

#include "core/io/model/model_file.h"
#include "tests/widgets/inspect_driver.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Journey = InspectTest;

TEST_F(Journey, ALecturerBreaksLdaShowsTheRescueAndMakesASlide) {
  open(startingDocument());
  press(Qt::Key_X);
  settle();
  ASSERT_EQ(attempt(RecoveryMethod::None).isRight(), true);
  addScene("Aligned, LDA is right");
  while (attempt(RecoveryMethod::None).isRight() == true) {
    ASSERT_LT(pose().tx, 4);
    dragProbe({0, 0}, {0.5, 0.5});
  }
  EXPECT_EQ(attempt(RecoveryMethod::Robust).isRight(), true);
  addScene("Shifted, only recovery is");
  press(Qt::Key_S, Qt::ControlModifier);
  answerFileDialog(scratch / "lecture");

  open();
  drop(scratch / "lecture.faceloupe", probe());
  settle();
  const int usualType = page().fontMetrics().height();
  press(Qt::Key_F5);
  settle();
  EXPECT_TRUE(window().isFullScreen());
  EXPECT_GT(page().fontMetrics().height(), usualType);
  EXPECT_TRUE(find("recovery").isVisible());
  EXPECT_FALSE(find("shrinkage").isVisible() || find("curves").isVisible() || window().menuBar()->isVisible());
  EXPECT_EQ(attempt(RecoveryMethod::None).isRight(), true);
  find("recovery").setFocus();
  for (int presses = 0; presses < 3; ++presses) press(Qt::Key_PageUp);
  EXPECT_EQ(inspector().chosenMethod(), RecoveryMethod::Robust) << "a press too many must not reach the setting";
  press(Qt::Key_PageDown);
  settle();
  EXPECT_EQ(find<QLabel>("caption").text(), "Shifted, only recovery is");
  EXPECT_EQ(attempt(RecoveryMethod::None).isRight(), false);
  press(Qt::Key_Escape);
  EXPECT_EQ(page().fontMetrics().height(), usualType);
  EXPECT_TRUE(find("shrinkage").isVisible());

  exportSweep("angle", "filmstrip", scratch / "strip.svg");
  EXPECT_THAT(contentsOf(scratch / "strip.svg"), HasSubstr("α = 20°"));
  press(Qt::Key_E, Qt::ControlModifier);
  answerFileDialog(scratch / "slide.svg");
  const std::string slide = contentsOf(scratch / "slide.svg");
  EXPECT_THAT(slide, HasSubstr(">Robust: ✓"));
  EXPECT_THAT(slide, HasSubstr(">Subject<")) << "plots are vectors too";
  for (const char* forThePointer : {"drag it", "Find a failure"}) EXPECT_THAT(slide, Not(HasSubstr(forThePointer)));
  EXPECT_EQ(problems(), "");
}

TEST_F(Journey, AStudentReproducesATableLooksAtAFailureAndExportsAFigure) {
  savePhotos(scratch / "photos");
  open({.source = scratch / "photos", .import = {.size = Size{16, 16}}});
  press(Qt::Key_5, Qt::ControlModifier);
  settle();
  pick("experiment-preset", "Yan et al., Table V:");
  set("splits", "2");
  settle();
  click("run");
  settle();
  ASSERT_EQ(problems(), "");
  choose("Copy as Command");
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(), StartsWith("faceloupe-cli run "));

  makeFolder(scratch / "thesis");
  click("export-run");
  answerFileDialog(scratch / "thesis");
  settle();
  const std::filesystem::path exported = std::filesystem::directory_iterator(scratch / "thesis")->path();
  EXPECT_THAT(contentsOf(exported / "table.tex"), HasSubstr("MAR-LDA"));
  EXPECT_TRUE(std::ranges::any_of(std::filesystem::directory_iterator(exported / "plots"),
                                  [](const auto& file) { return contentsOf(file).starts_with("%PDF"); }));

  auto& table = find<QTableView>("results");
  clickItem(table, table.model()->rowCount() - 1);
  clickItem(find<QAbstractItemView>("failures"), 0);
  ASSERT_EQ(window().pages().pageName(), "inspect");
  EXPECT_NE(pose(), Pose{});
  EXPECT_EQ(attempt().isRight(), false);
  choose("Save All Six Pictures…");
  answerFileDialog(scratch / "thesis/failure.pdf");
  EXPECT_THAT(contentsOf(scratch / "thesis/failure.pdf"), StartsWith("%PDF"));
}

TEST_F(Journey, AnEngineerTunesOnTheirOwnPhotosAndShipsTheModel) {
  savePhotos(scratch / "staff");
  std::filesystem::rename(scratch / "staff/s03/13.png", scratch / "door.png");
  open(startingDocument());
  drop(scratch / "staff", probe());
  settle();
  EXPECT_THAT(find<QLabel>("modelSummary").text().toStdString(), StartsWith("staff: 35 faces of 6 subjects"));

  // Their camera tilts faces further than recovery looks by default.
  set("angle", "90");
  const auto rightProbes = [this] {
    awaitSurvey(RecoveryMethod::Robust);
    return inspector().surveys()[RecoveryMethod::Robust]->rightCount();
  };
  const int before = rightProbes();
  click("nextWrong");
  settle();
  EXPECT_EQ(attempt().isRight(), false);
  EXPECT_NE(attempt().warning(), "");
  click("pin");
  set("max-angle", "100");
  EXPECT_GT(rightProbes(), before);
  EXPECT_THAT(find("pinned").accessibleDescription().toStdString(), HasSubstr("Largest angle"));

  press(Qt::Key_M, Qt::ControlModifier);
  answerFileDialog(scratch / "staff.mat");
  settle();
  const Model model = loadModel(scratch / "staff.mat");
  EXPECT_EQ(model.settings, session().setup().settings);
  EXPECT_EQ(model.gallery.dataset->faces.size(), 35);
  EXPECT_EQ(firstRecordOf(QString("faceloupe-cli recognize '%1' '%2'")
                              .arg(toQString(scratch / "staff.mat"), toQString(scratch / "door.png")))["label"],
            "s03");

  open();
  drop(scratch / "staff.mat", probe());
  settle();
  drop(scratch / "door.png", probe());
  settle();
  EXPECT_EQ(attempt().answer(), "s03");
  EXPECT_EQ(session().setup().settings, model.settings);
}

}  // namespace
}  // namespace loupe::testing
