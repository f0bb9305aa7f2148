#include <QScrollArea>
#include <QLabel>

#include "tests/widgets/inspect_driver.h"
#include "widgets/shell/pages.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;
using Scenes = InspectTest;

TEST_F(Scenes, AreAddedReorderedAndRemovedWithUndo) {
  open();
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
  const Document document{.source = scratch / "photos", .import = {.size = Size{20, 24}}, .scenes = {{"mine"}}};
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
  session().undoStack().undo();
  EXPECT_EQ(session().document(), document);
}

TEST_F(Scenes, SweepFramesNeverReplaceEarlierOnes) {
  open();
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(problems(), "");
    exportSweep("occlusion", "frames", scratch / "sweep.png");
  }
  EXPECT_THAT(problems(), HasSubstr("sweep-001.png: exists already"));
  EXPECT_NE(QImage(toQString(scratch / "sweep-001.png")), QImage(toQString(scratch / "sweep-009.png")));
  EXPECT_FALSE(exists(scratch / "sweep-010.png"));
}

TEST_F(Scenes, TheShortcutSheetListsMenusAndTools) {
  open();
  press(Qt::Key_F1);
  QString sheet;
  for (const QLabel* column : find("shortcutSheet").findChildren<QLabel*>()) sheet += column->text();
  for (const char* line : {"Ctrl+Z", "Presenter Mode", "Put on a scarf"}) EXPECT_THAT(sheet.toStdString(), HasSubstr(line));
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
