#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLabel>
#include <QSlider>

#include "tests/widgets/inspect_driver.h"
#include "widgets/inspect/match_rows.h"
#include "widgets/inspect/pose_table.h"
#include "widgets/inspect/probe_strip.h"
#include "widgets/plots/chart_view.h"
#include "widgets/views/card.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Inspect = InspectTest;

TEST_F(Inspect, OpensOnAPerturbedProbeThatIsAlreadyRecovered) {
  open(startingDocument());
  EXPECT_EQ(window().pages().pageName(), "inspect");
  EXPECT_NE(pose(), Pose{});
  EXPECT_EQ(attempt(RecoveryMethod::Robust).isRight(), true);
  EXPECT_TRUE((find<ImageView>("recovered").values() == attempt().recovery().reconstruction).all());
  EXPECT_EQ(find<ChartView>("distances").chart().series.at(0).y.size(), 30);
  EXPECT_EQ(problems(), "");
}

TEST_F(Inspect, TheEstimateFollowsADrag) {
  open();
  for (const Point to : {Point{3, -2}, Point{-2.5, 1}}) {
    dragProbe({pose().tx, pose().ty}, to);
    EXPECT_NEAR(pose().tx, to.x, 0.3);
    EXPECT_NEAR(pose().ty, to.y, 0.3);
    EXPECT_NEAR(attempt().relativePose().tx, pose().tx, 0.4);
    EXPECT_NEAR(attempt().relativePose().ty, pose().ty, 0.4);
    EXPECT_EQ(find<ParameterRow>("tx").findChild<QDoubleSpinBox*>()->value(), pose().tx);
  }
  EXPECT_EQ(session().undoStack().count(), 2) << "a drag is one step";
}

TEST_F(Inspect, HandlesAndModifiersTurnAndScale) {
  open();
  drag(probe(), probe().turnHandle().toPoint(), probe().turnHandle().toPoint() - QPoint(10, 0));
  settle();
  EXPECT_GT(pose().angle, 8) << "pulling the top to the left turns anticlockwise";
  EXPECT_NEAR(attempt().relativePose().angle, pose().angle, 1.5);
  drag(probe(), probe().scaleHandle().toPoint(), probe().scaleHandle().toPoint() + QPoint(-4, 4));
  EXPECT_GT(pose().scale, 1.05);

  click("clear");
  dragProbe({10, 0}, {0, 10}, Qt::ShiftModifier);
  EXPECT_NEAR(pose().angle, -90, 2);
  dragProbe({10, 0}, {8, 0}, Qt::ControlModifier);
  EXPECT_NEAR(pose().scale, 0.8, 0.03);
  EXPECT_EQ(pose().tx, 0);
}

TEST_F(Inspect, ArrowKeysNudge) {
  open();
  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up}) press(key);
  press(Qt::Key_Left, Qt::ShiftModifier);
  press(Qt::Key_Up, Qt::ShiftModifier);
  EXPECT_EQ(pose(), (Pose{0.5, -0.25, 1.01, 1}));
}

TEST_F(Inspect, UndoDuringADragLeavesEarlierStepsWhole) {
  open();
  dragProbe({0, 0}, {2, 0});
  const Pose first = pose();
  QTest::mousePress(&probe(), Qt::LeftButton, {}, probe().toWidget({0, 0}).toPoint());
  moveHeld(probe(), probe().toWidget({0, 2}));
  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(pose(), first);
  moveHeld(probe(), probe().toWidget({0, 3}));
  QTest::mouseRelease(&probe(), Qt::LeftButton);
  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(pose(), first);
}

TEST_F(Inspect, APaintedOccluderIsFoundAndCanBeErased) {
  open();
  set("fill", "white");
  click("rectangle");
  dragProbe({-9.5, 2.5}, {9.5, 10.5});
  const Mask painted = session().setup().perturbation.occluder.mask;
  EXPECT_EQ(painted.count(), 20 * 9);
  EXPECT_GT(overlap(attempt().recovery().mask, painted), 0.6);
  click("eraser");
  dragProbe({0, 0}, {0, 12});
  EXPECT_LT(session().setup().perturbation.occluder.mask.count(), painted.count());
  click("brush");
  dragProbe({-8, -10}, {8, -10});
  EXPECT_TRUE(session().setup().perturbation.occluder.mask(5, 16));
}

TEST_F(Inspect, ZoomAndReadOutAreLinked) {
  open();
  auto& original = find<ImageView>("original");
  const auto& recovered = find<ImageView>("recovered");
  const QPointF at = original.toWidget({4.5, -7.5});
  QMouseEvent hover(QEvent::MouseMove, at, at, Qt::NoButton, Qt::NoButton, {});
  QApplication::sendEvent(&original, &hover);
  EXPECT_EQ(recovered.readOut(), QString::asprintf("(20, 8)  %.3f", recovered.values()(8, 20)));

  const auto pixelWidth = [&] { return recovered.toWidget({1, 0}).x() - recovered.toWidget({0, 0}).x(); };
  const double before = pixelWidth();
  QWheelEvent wheel(at, at, {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
  QApplication::sendEvent(&original, &wheel);
  EXPECT_NEAR(pixelWidth(), 2 * before, 1e-6);
  EXPECT_LT(QLineF(original.toWidget({4.5, -7.5}), at).length(), 1e-6);
  for (int step = 0; step < 3; ++step) press(Qt::Key_Minus);
  EXPECT_EQ(pixelWidth(), before);
}

TEST_F(Inspect, SaysWhenARecoveryCannotBeTrusted) {
  open({.setup = {.perturbation = {.pose = {.tx = 3}}}});
  EXPECT_THAT(find<PoseTable>().status().toStdString(), StartsWith("Converged"));
  QTest::mouseClick(&find<MatchRows>(), Qt::LeftButton);  // The middle row is MAR's.
  settle();
  EXPECT_EQ(attempt().method(), RecoveryMethod::Mar);
  EXPECT_THAT(find<PoseTable>().status().toStdString(), HasSubstr("range"));

  click("rectangle");
  set("recovery", "robust");
  dragProbe({-15.5, -15.5}, {15.5, 15.5});
  EXPECT_THAT(find<PoseTable>().status().toStdString(), HasSubstr("does not look like a face"));
  EXPECT_EQ(attempt().answer(), "unknown");
}

TEST_F(Inspect, ARefusedSettingIsExplainedAndSparesTheOtherMethods) {
  Document document;
  document.setup.settings.recognition.program = {.block = 4, .neighborhood = 5, .relaxed = true};
  open(document);
  EXPECT_THAT(attempt(RecoveryMethod::Mar).refusal, HasSubstr("any image"));
  EXPECT_TRUE(attempt(RecoveryMethod::Robust).isRight().has_value());
}

TEST_F(Inspect, StepsThroughTheIterations) {
  open(startingDocument());
  const std::vector<RecoveryStep>& steps = attempt().recovery().steps;
  ASSERT_GT(steps.size(), 2);
  const std::string result = find<PoseTable>().csv();
  QTest::keyClick(&find<QSlider>("iteration"), Qt::Key_Home);
  EXPECT_TRUE((find<ImageView>("amended").values() == steps[0].amended).all());
  EXPECT_NE(find<PoseTable>().csv(), result);
  click("nextIteration");
  EXPECT_TRUE((find<ImageView>("recovered").values() == steps[1].reconstruction).all());
}

TEST_F(Inspect, TheStripMarksProbesAsTheirAttemptsTurnOut) {
  Document document = startingDocument();
  document.setup.settings.recognition.recovery = RecoveryMethod::None;
  document.setup.split.perSubject = 9;
  open(document);
  auto& strip = find<ProbeStrip>();
  const QAbstractItemModelTester tester(strip.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
  set("tx", "2");
  awaitSurvey(RecoveryMethod::Robust);
  std::set<bool> verdicts;
  for (int row = 0; row < 10; ++row) {
    const QModelIndex index = strip.model()->index(row, 0);
    QTest::mouseClick(strip.viewport(), Qt::LeftButton, {}, strip.visualRect(index).center());
    settle();
    EXPECT_EQ(attempt().isRight(), index.data(ProbeListModel::RightRole).toBool());
    verdicts.insert(attempt().isRight() == true);
  }
  EXPECT_EQ(verdicts.size(), 2);
  const Series& plain = find<ChartView>("curves").chart().series.at(0);
  EXPECT_NEAR(plain.y.back(), 100.0 * inspector().surveys()[RecoveryMethod::None]->rightCount() / 30, 1e-6);
}

TEST_F(Inspect, AnOutsidePictureCanBeDroppedInAsTheProbe) {
  open();
  const Face& face = session().loaded()->dataset().faces[77];
  savePng(scratch / "someone.png", toQImage(face.image));
  drop(scratch / "someone.png", probe());
  settle();
  EXPECT_EQ(attempt().answer(), session().loaded()->dataset().subjects[face.subject]);
  EXPECT_FALSE(attempt().isRight().has_value());
  EXPECT_EQ(session().document().source, kDemoSource);
}

TEST_F(Inspect, APinnedResultStaysWhileTheLiveOneChanges) {
  open(startingDocument());
  const Image before = attempt().probe;
  click("pin");
  set("tx", "-1");
  settle();
  const auto& pinned = find<Card>("pinned");
  EXPECT_TRUE(pinned.isVisible());
  EXPECT_TRUE((dynamic_cast<ImageView*>(pinned.findChild<QWidget*>("probe"))->values() == before).all());
  EXPECT_FALSE((probe().values() == before).all());
  EXPECT_THAT(pinned.accessibleDescription().toStdString(), HasSubstr("Tx = 2.5"));
}

TEST_F(Inspect, PicturesAndNumbersCanBeCopiedAndSaved) {
  open(startingDocument());
  const auto& error = find<ImageView>("error");
  choose("Copy Picture", &error);
  EXPECT_EQ(QApplication::clipboard()->image().size(), 3 * error.size());
  choose("Copy Numbers", &error);
  EXPECT_EQ(QApplication::clipboard()->text().section(u'\n', 1, 1).section(u',', 2, 2).toFloat(), error.values()(1, 2));
  for (const auto& [name, mark] : {std::pair{"e.pdf", "%PDF"}, {"e.svg", "<svg"}, {"e.png", "PNG"}}) {
    choose("Save Picture…", &error);
    answerFileDialog(scratch / name);
    EXPECT_THAT(contentsOf(scratch / name), HasSubstr(mark));
  }
  choose("Save Picture…", &error);
  answerFileDialog(scratch / "e.bmp");
  EXPECT_THAT(problems(), HasSubstr(".png, .pdf or .svg"));
}

TEST_F(Inspect, EverySettingHasHelpAndAReset) {
  open(startingDocument());
  for (const ParameterRow* row : page().findChildren<ParameterRow*>()) {
    EXPECT_GT(row->parameter().info().help.size(), 20) << row->parameter().info().key;
  }
  const auto& angle = find<ParameterRow>("angle");
  QTest::mouseClick(angle.findChild<QAbstractButton*>("help"), Qt::LeftButton);
  EXPECT_TRUE(angle.findChild<QLabel*>("helpText")->isVisible());
  EXPECT_THAT(angle.findChild<QLabel*>("helpText")->text().toStdString(), HasSubstr("cos α"));
  QTest::mouseClick(angle.findChild<QAbstractButton*>("reset"), Qt::LeftButton);
  EXPECT_EQ(pose().angle, 0);
}

}  // namespace
}  // namespace loupe::testing
