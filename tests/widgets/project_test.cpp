#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>

#include "tests/widgets/inspect_driver.h"

namespace loupe::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

class Projects : public InspectTest {
 protected:
  /// A project with a painted occluder, on photos in the same folder.
  void saveStudy() {
    savePhotos(scratch / "study/photos");
    open();
    drop(scratch / "study/photos", probe());
    settle();
    dragProbe({0, 0}, {2, 1});
    set("fill", "noise");
    click("brush");
    dragProbe({-6, 6}, {6, 8});
    press(Qt::Key_S, Qt::ControlModifier);
    answerFileDialog(scratch / "study/faces");
  }
  void openInNewWindow(const fs::path& file) {
    open();
    window().project().open(file);
    settle();
  }
  [[nodiscard]] static std::vector<fs::path> recoveryFiles() {
    std::vector<fs::path> files;
    const fs::path folder = toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
    std::ranges::copy_if(fs::directory_iterator(folder), std::back_inserter(files), isProjectFile);
    return files;
  }
};

TEST_F(Projects, ReopenToTheSamePicturesAndNumbersAfterTheirFolderIsMoved) {
  saveStudy();
  EXPECT_FALSE(window().isWindowModified());
  const Attempt before = attempt();
  fs::rename(scratch / "study", scratch / "moved");
  openInNewWindow(scratch / "moved/faces.faceloupe");
  EXPECT_EQ(problems(), "");
  EXPECT_EQ(session().document().source, scratch / "moved/photos");
  EXPECT_TRUE((attempt().probe == before.probe).all());
  EXPECT_EQ(attempt().recovery().pose, before.recovery().pose);
  EXPECT_EQ(attempt().recognition.ranking.front().distance, before.recognition.ranking.front().distance);

  const auto record =
      firstRecordOf(QString("faceloupe-cli probe '%1'").arg(toQString(scratch / "moved/faces.faceloupe")));
  EXPECT_NEAR(record["tx"].get<double>(), before.recovery().pose.tx, 1e-3);

  auto& recent = find<QMenu>("recentFiles");
  emit recent.aboutToShow();
  EXPECT_EQ(recent.actions().at(0)->text(), toQString(scratch / "moved/faces.faceloupe"));
}

TEST_F(Projects, AMissingDatasetIsSaidAndCanBeLocated) {
  saveStudy();
  const loupe::Setup saved = session().setup();
  fs::rename(scratch / "study/photos", scratch / "elsewhere");
  openInNewWindow(scratch / "study/faces.faceloupe");
  EXPECT_THAT(problems(), HasSubstr("study/photos"));
  waitFor([this] { return find("stale").isVisible(); });
  click("Locate Folder…");
  answerFileDialog(scratch / "elsewhere");
  settle();
  EXPECT_EQ(problems(), "");
  EXPECT_TRUE(session().isTrained());
  EXPECT_EQ(session().setup(), saved);
  EXPECT_FALSE(find("stale").isVisible());
}

TEST_F(Projects, AChangedDatasetIsSaidUntilTheRightOneIsLocated) {
  saveStudy();
  fs::copy(scratch / "study/photos", scratch / "backup", fs::copy_options::recursive);
  savePhotos(scratch / "other", 6, 9);
  fs::remove(scratch / "study/photos/s01/1.png");
  window().project().open(scratch / "study/faces.faceloupe");
  settle();
  for (const char* folder : {"other", "backup"}) {
    EXPECT_THAT(problems(), HasSubstr("has changed"));
    click("Locate Folder…");
    answerFileDialog(scratch / folder);
    settle();
  }
  EXPECT_EQ(problems(), "");
}

TEST_F(Projects, ABadFileLeavesTheWorkInHandAlone) {
  open(startingDocument());
  saveFile(scratch / "future.faceloupe", R"({"format": "faceloupe-project", "version": 99})");
  drop(scratch / "future.faceloupe", probe());
  settle();
  EXPECT_THAT(problems(), HasSubstr("newer Faceloupe"));
  EXPECT_EQ(session().document(), startingDocument());

  makeFolder(scratch / "empty");
  drop(scratch / "empty", probe());
  settle();
  EXPECT_THAT(problems(), HasSubstr("empty"));
  click("Undo");
  settle();
  EXPECT_TRUE(session().isTrained());
  EXPECT_EQ(session().document(), startingDocument());
}

TEST_F(Projects, ClosingAsksAboutUnsavedWork) {
  open();
  dragProbe({0, 0}, {2, 0});
  window().close();
  click("Cancel");
  EXPECT_TRUE(window().isVisible());
  window().close();
  click("Save");
  answerFileDialog(scratch / "kept");
  waitFor([this] { return !window().isVisible(); });
  EXPECT_EQ(loadProject(scratch / "kept.faceloupe").document, session().document());
}

TEST_F(Projects, WorkSurvivesACrash) {
  open();
  dragProbe({0, 0}, {2, 0});
  const Document unsaved = session().document();
  waitFor([] { return !recoveryFiles().empty(); });
  window().project().offerRecovery();
  EXPECT_EQ(problems(), "") << "the file of a running window is not offered";

  // A copy has no lock, as after a crash.
  const fs::path folder = recoveryFiles().front().parent_path();
  fs::copy(recoveryFiles().front(), folder / "crashed.faceloupe");
  open();
  window().project().offerRecovery();
  click("Restore");
  EXPECT_EQ(session().document(), unsaved);
  EXPECT_TRUE(window().isWindowModified());
  EXPECT_EQ(recoveryFiles().size(), 1);
  destroyWindow();
  EXPECT_TRUE(recoveryFiles().empty());
}

TEST_F(Projects, CancelledTrainingIsMarkedStaleAndCanBeResumed) {
  open();
  set("subspace", "pca");
  for (Job* job : session().jobs().all()) job->cancel();
  settle();
  EXPECT_THAT(problems(), HasSubstr("Training was cancelled"));
  waitFor([this] { return find("stale").isVisible(); });
  EXPECT_EQ(attempt().trained->options.subspace.method, "lda");
  click("Resume");
  settle();
  EXPECT_EQ(attempt().trained->options.subspace.method, "pca");
  EXPECT_EQ(problems(), "");
}

TEST_F(Projects, TheCopiedCommandGivesWhatInspectShows) {
  savePhotos(scratch / "Anna's $photos");
  Document document = startingDocument();
  document.source = scratch / "Anna's $photos";
  document.import.edits.excluded = {"s01/1.png"};
  document.setup.split.seed = 7;
  open(document);
  set("recovery", "mar");
  set("fill", "texture");
  click("scarf");
  click("dice");
  settle();
  choose("Copy as Command");
  const auto record = firstRecordOf(QApplication::clipboard()->text());
  EXPECT_EQ(record["label"], attempt().answer());
  EXPECT_NEAR(record["tx"].get<double>(), attempt().recovery().pose.tx, 1e-3);
  EXPECT_NEAR(record["objective"].get<double>(), attempt().recovery().program->objective, 1e-3);
}

TEST_F(Projects, TheLayoutIsRemembered) {
  open();
  window().resize(700, 560);
  click("Recover");
  const int height = window().height();
  window().close();
  open();
  EXPECT_EQ(window().height(), height);
  EXPECT_FALSE(find("recovery").isVisible());
}

}  // namespace
}  // namespace loupe::testing
