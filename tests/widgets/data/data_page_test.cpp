#include <QAbstractItemModelTester>
#include <QLabel>
#include <QScrollBar>
#include <QTabWidget>

#include <fmt/core.h>

#include "core/io/mat/mat_writer.h"
#include "core/io/model/model_file.h"
#include "tests/support/face_files.h"
#include "tests/widgets/window_test.h"
#include "widgets/data/contact_sheet.h"
#include "widgets/data/crop_editor.h"
#include "widgets/data/report_view.h"
#include "widgets/data/size_chooser.h"
#include "widgets/plots/chart_view.h"

namespace loupe::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class DataPageTest : public WindowTest {
 protected:
  void openData(const std::filesystem::path& source, const ImportOptions& import = {}) {
    open({.source = source, .import = import, .setup = {.split = {.perSubject = 2}}});
    showPage("data");
  }
  void openFaces() {
    writeFaces(folder, faces);
    openData(folder);
  }

  [[nodiscard]] const Dataset& dataset() const {
    settle();
    return session().loaded()->dataset();
  }
  [[nodiscard]] const ImportEdits& edits() const { return session().document().import.edits; }
  [[nodiscard]] ContactSheet& sheet() const { return find<ContactSheet>(); }
  [[nodiscard]] std::string tipOf(int cell) const {
    return sheet().indexOf(cell).data(Qt::AccessibleTextRole).toString().toStdString();
  }
  [[nodiscard]] std::string textOf(const QString& label) const { return find<QLabel>(label).text().toStdString(); }
  [[nodiscard]] std::string reportText() const {
    const QAbstractItemModel& model = *find<ReportView>().model();
    QStringList cells;
    for (int i = 0; i < 3 * model.rowCount(); ++i) cells << model.index(i / 3, i % 3).data().toString();
    return cells.join(u'|').toStdString();
  }

  void clickCell(int cell, Qt::KeyboardModifiers modifiers = {}) const {
    QTest::mouseClick(sheet().viewport(), Qt::LeftButton, modifiers,
                      sheet().visualRect(sheet().indexOf(cell)).center());
    settle();
  }
  void type(const QString& setting, const QString& text) const {
    auto* line = find(setting).findChild<QLineEdit*>();
    line->selectAll();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
    settle();
  }
  void showStrangers() const {
    find<QTabWidget>().setCurrentIndex(1);
    settle();
  }

  std::filesystem::path folder = scratch / "faces";
  Dataset faces = generateDemoFaces({.subjects = 5, .imagesPerSubject = 4, .size = {24, 30}});
};

TEST_F(DataPageTest, MarksTheSplitAndOpensAProbeInInspect) {
  openFaces();
  const QAbstractItemModelTester tester(sheet().model());
  set("per-subject", "3");
  settle();
  const Split split = session().divided()->split;
  ASSERT_EQ(split.probes.size(), 5);
  for (const int face : split.training) EXPECT_THAT(tipOf(face), HasSubstr("Training"));
  for (const int face : split.probes) EXPECT_THAT(tipOf(face), HasSubstr("Probe"));

  clickCell(split.probes[2]);
  press(Qt::Key_Return);
  EXPECT_EQ(session().setup().probe, split.probes[2]);
  EXPECT_FALSE(sheet().isVisible());
}

TEST_F(DataPageTest, RelabelsAndExcludesFromTheKeyboardAndUndoes) {
  openFaces();
  clickCell(0);
  clickCell(5, Qt::ControlModifier);
  press(Qt::Key_F2);
  QTest::keyClicks(QApplication::focusWidget(), "<b>Anna");
  press(Qt::Key_Return);
  EXPECT_EQ(dataset().subjects[dataset().faces[5].subject], "<b>Anna");
  EXPECT_THAT(sheet().selectedCells(), ElementsAre(0, 5));

  clickCell(9);
  press(Qt::Key_Delete);
  EXPECT_EQ(dataset().faces.size(), 19);
  EXPECT_THAT(tipOf(9), HasSubstr("Left out"));
  click("Restore");
  EXPECT_EQ(dataset().faces.size(), 20);

  for (int step = 0; step < 3; ++step) session().undoStack().undo();
  EXPECT_EQ(contentHash(dataset()), contentHash(faces));
}

TEST_F(DataPageTest, AReportLineLeadsToItsImageWhateverTheFilter) {
  writeBytes(folder / "README", "Faces.");
  writeBytes(folder / "s05/copy.png", encoded(faces.faces[16].image));
  openFaces();
  EXPECT_THAT(reportText(), ::testing::AllOf(HasSubstr("Skipped|README|not a PGM"),
                                             HasSubstr("Duplicate|s05/copy.png|identical to s05/17.png")));
  find<QComboBox>("filter").setCurrentText("Left out");
  settle();
  EXPECT_EQ(sheet().model()->rowCount(), 0);
  auto& report = find<ReportView>();
  const QAbstractItemModelTester tester(report.model());
  clickItem(report, 1, 2);
  EXPECT_EQ(sheet().currentCell(), 20);
  EXPECT_FALSE(sheet().indexOf(0).isValid());
}

TEST_F(DataPageTest, AFailedCropIsMadeByTwoClicksAndMovedByDragOrKeys) {
  const Dataset people = sitters(2, 3);
  for (const Face& face : people.faces)
    writeBytes(folder / (face.origin + ".png"), encoded(stagePhoto(face, {}).pixels));
  writeBytes(folder / "demo/s02/wall.png", encoded(Image(Image::Constant(180, 240, 0.5F))));
  openData(folder);
  EXPECT_THAT(reportText(), ::testing::AllOf(HasSubstr("“Cropping: None”"), HasSubstr("wall.png|no face was found")));
  clickCell(6);
  EXPECT_THAT(textOf("crop-status"), HasSubstr("Click its two eyes"));

  auto& editor = find<CropEditor>();
  const auto at = [&editor](double x, double y) { return editor.positionOf({x, y}).toPoint(); };
  const auto eyes = [this] { return edits().crops.at("demo/s02/wall.png"); };
  for (const QPoint eye : {at(140, 80), at(100, 80)}) QTest::mouseClick(&editor, Qt::LeftButton, {}, eye);
  EXPECT_EQ(dataset().faces.size(), 7);
  EXPECT_NEAR(eyes().left.x, 100, 1);
  drag(editor, at(140, 80), at(150, 90));
  EXPECT_NEAR(eyes().right.y, 90, 1);
  const double before = eyes().right.x;
  QTest::keyClick(&editor, Qt::Key_Right);
  EXPECT_NEAR(eyes().right.x, before + 1, 1e-9);
  EXPECT_EQ(session().undoStack().count(), 3);
}

TEST_F(DataPageTest, TheNamingRuleIsShownAndCanBeChanged) {
  for (int i = 0; i < 12; ++i) {
    writeBytes(folder / fmt::format("{}_{}.png", faces.subjects[i / 4], i % 4), encoded(faces.faces[i].image));
  }
  openData(folder);
  EXPECT_THAT(textOf("naming-rule"), HasSubstr("start its name"));
  type("naming", R"(_(\d))");
  EXPECT_THAT(dataset().subjects, ElementsAre("0", "1", "2", "3"));
  type("naming", "(");
  EXPECT_THAT(problems(), HasSubstr("regular expression"));
  EXPECT_EQ(dataset().subjects.size(), 4);
  type("size", "16x20");
  EXPECT_EQ(dataset().size(), (Size{16, 20}));
}

TEST_F(DataPageTest, OffersTheSizesOfAMatrixFileAsPictures) {
  Random random(1);
  Matrix noise(24 * 30, 20);
  for (float& grey : noise.reshaped()) grey = static_cast<float>(random.uniform());
  saveMat(scratch / "noise.mat", {{"fea", noise}});
  openData(scratch / "noise.mat", {.runLength = 4});
  auto& chooser = find<SizeChooser>();
  ASSERT_TRUE(chooser.isVisible());
  const QListWidgetItem* wanted = chooser.findItems("24x30", Qt::MatchExactly).value(0);
  ASSERT_NE(wanted, nullptr);
  EXPECT_FALSE(wanted->icon().isNull());
  clickItem(chooser, chooser.row(wanted));
  EXPECT_EQ(dataset().size(), (Size{24, 30}));
  EXPECT_TRUE(sheet().isVisible());
  EXPECT_EQ(problems(), "");
}

TEST_F(DataPageTest, SavesTheThresholdThatItShows) {
  openFaces();
  showStrangers();
  const auto threshold = [this] { return find<ChartView>().chart().guides.at(0).value; };
  EXPECT_EQ(find<ChartView>().chart().series.size(), 2);
  const double strict = threshold();
  set("false-accept-rate", "30");
  EXPECT_GT(threshold(), strict);
  click("Save with Threshold…");
  answerFileDialog(scratch / "door.mat");
  settle();
  EXPECT_EQ(loadModel(scratch / "door.mat").rejection.value().threshold, threshold());
  set("false-accept-rate", "1");
  EXPECT_THAT(textOf("threshold"), HasSubstr("too few"));
}

TEST_F(DataPageTest, AddsASubjectAndSaysWhatItSkipped) {
  openFaces();
  showStrangers();
  const Dataset more = generateDemoFaces({.subjects = 1, .imagesPerSubject = 2, .size = {24, 30}, .seed = 9});
  writeFaces(scratch / "new", more);
  writeBytes(scratch / "new/s01/cut.png", "");
  find<QLineEdit>("new-subject").setText("Zoë");
  click("Add Subject…");
  answerFileDialog(scratch / "new/s01");
  answerFileDialog(scratch / "door.mat");
  EXPECT_EQ(dataset().subjects.back(), "Zoë");
  EXPECT_EQ(dataset().faces.size(), 22);
  EXPECT_THAT(problems(), HasSubstr("cut.png: an empty file"));
  EXPECT_TRUE(loadModel(scratch / "door.mat").rejection);
  EXPECT_THAT(textOf("crop-status"), HasSubstr("A saved model"));
}

TEST_F(DataPageTest, FitsTheSmallestWindowWithARowASubject) {
  openFaces();
  window().resize(1280, 720);
  for (const int tab : {0, 1}) {
    find<QTabWidget>().setCurrentIndex(tab);
    settle();
    EXPECT_EQ(window().size(), QSize(1280, 720));
    for (const QWidget* control : page().findChildren<QAbstractButton*>()) {
      if (!control->isVisible()) continue;
      EXPECT_EQ(control->visibleRegion().boundingRect(), control->rect()) << control->objectName().toStdString();
    }
  }
  const int besideStrangers = sheet().height();
  find<QTabWidget>().setCurrentIndex(0);
  settle();
  EXPECT_GT(sheet().height(), besideStrangers + 100) << "an empty report gives its room to the faces";
  EXPECT_EQ(sheet().model()->rowCount(), 5);
  EXPECT_EQ(sheet().horizontalScrollBar()->maximum(), 0);
}

}  // namespace
}  // namespace loupe::testing
