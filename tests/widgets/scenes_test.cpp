#include <QLabel>
#include <QScrollArea>

#include "tests/widgets/inspect_driver.h"
#include "widgets/bags/bag_grids.h"
#include "widgets/shell/pages.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;
using Scenes = InspectTest;

TEST_F(Scenes, AreAddedReorderedAndRemovedWithUndo) {
  open(smallDocument());
  for (const char* caption : {"first", "<b>second</b>"}) {
    press(Qt::Key_Right);
    addScene(caption);
  }
  EXPECT_EQ(find<QLabel>("caption").textFormat(), Qt::PlainText);
  const std::vector<Scene> both = session().document().scenes;
  choose("Move Scene Earlier");
  EXPECT_EQ(session().document().scenes, (std::vector{both[1], both[0]}));
  choose("Remove Scene");
  EXPECT_EQ(session().document().scenes, std::vector{both[0]});
  session().undoStack().undo();
  session().undoStack().undo();
  EXPECT_EQ(session().document().scenes, both);
}

TEST_F(Scenes, EveryLessonPlaysOnOtherFacesAndLeavesTheProjectsScenesAlone) {
  savePhotos(scratch / "photos");
  const Document document{.source = scratch / "photos",
                          .import = {.size = Size{20, 24}},
                          .setup = {.perturbation = {{.angle = 7}}},
                          .scenes = {{"mine"}}};
  open(document);
  ASSERT_EQ(lessonFiles().size(), 6);
  for (const QString& file : lessonFiles()) {
    window().player().openLesson(readLesson(file));
    for (const Scene& scene : readLesson(file).scenes) {
      SCOPED_TRACE(scene.caption);
      settle();
      EXPECT_EQ(problems(), "");
      EXPECT_EQ(window().pages().pageName().toStdString(), scene.page);
      for (const std::string& key : scene.controls) {
        EXPECT_EQ(std::ranges::count(page().controls(), key, &Choice::name), 1) << key;
      }
      if (scene.page == "inspect") {
        EXPECT_EQ(attempt().refusal, "");
      }
      press(Qt::Key_PageDown);
    }
  }
  choose("Close Lesson");
  EXPECT_EQ(session().document(), document);
  EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Scenes, WatchingALessonIsNoWorkToSaveButChangingItIs) {
  for (const bool changes : {false, true}) {
    open(smallDocument());
    window().player().openLesson(readLesson(lessonFiles().at(1)));
    if (changes) press(Qt::Key_Right);
    EXPECT_EQ(window().close(), !changes);
  }
}

TEST_F(Scenes, KeepWhatAPageShowsAndWhichOfItsPartsToPresent) {
  open(smallDocument());
  showPage("bags");
  set("bag-subject", "3");
  addScene("The third subject");
  set("bag-subject", "1");
  showPage("inspect");
  press(Qt::Key_F5);
  window().player().show(0);
  settle();
  EXPECT_THAT(find<BagGrids>().bags().front().name.toStdString(), HasSubstr("s03"));
  EXPECT_TRUE(find("misalignment").isVisible());
  EXPECT_FALSE(find("distances").isVisible());
  press(Qt::Key_Escape);
  EXPECT_TRUE(find("distances").isVisible());
}

TEST_F(Scenes, SweepFramesNeverReplaceEarlierOnes) {
  open(smallDocument());
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(problems(), "");
    exportSweep("occlusion", "frames", scratch / "sweep.png");
  }
  EXPECT_THAT(problems(), HasSubstr("sweep-001.png: exists already"));
  EXPECT_NE(QImage(toQString(scratch / "sweep-001.png")), QImage(toQString(scratch / "sweep-009.png")));
  EXPECT_FALSE(exists(scratch / "sweep-010.png"));
}

TEST_F(Scenes, TheShortcutSheetListsMenusAndTools) {
  open(smallDocument());
  press(Qt::Key_F1);
  QString sheet;
  for (const QLabel* column : find("shortcutSheet").findChildren<QLabel*>()) sheet += column->text();
  for (const char* line : {"Ctrl+Z", "Presenter Mode", "Put on a scarf"})
    EXPECT_THAT(sheet.toStdString(), HasSubstr(line));
}

TEST_F(Scenes, AChangeOfThemeReachesEveryLabelAndButton) {
  open(smallDocument());
  choose("Dark");
  settle();
  for (const QWidget* widget : window().findChildren<QWidget*>()) {
    if (!widget->isVisible() || !(widget->inherits("QAbstractButton") || widget->inherits("QLabel"))) continue;
    EXPECT_GT(widget->palette().color(QPalette::Active, widget->foregroundRole()).lightness(), 128)
        << widget->metaObject()->className() << ' ' << widget->objectName().toStdString();
  }
  choose("Light");
}

TEST_F(Scenes, EveryPageFitsASmallScreen) {
  open(startingDocument());
  for (const PageEntry& entry : pageEntries()) {
    SCOPED_TRACE(entry.name.toStdString());
    showPage(entry.name);
    EXPECT_EQ(window().size(), QSize(1280, 720));
    const auto& panel = find<QScrollArea>("settings");
    EXPECT_LE(panel.widget()->width(), panel.viewport()->width());
  }
}

}  // namespace
}  // namespace loupe::testing
