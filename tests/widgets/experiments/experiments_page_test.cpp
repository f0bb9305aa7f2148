#include <QAbstractItemModelTester>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

#include "core/io/files.h"
#include "core/recognition/recognize.h"
#include "tests/widgets/window_test.h"
#include "widgets/experiments/run_keeper.h"
#include "widgets/plots/chart_view.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;

class ExperimentsPageTest : public WindowTest {
 protected:
  void SetUp() override {
    remove_all(ownRunsFolder());
    open({.import = {.size = Size{16, 16}},
          .experiment = R"({"splits": 2, "plots": ["bars"], "settings": {"recovery": "none", "probe-limit": 30},
              "conditions": [{"name": "still"}, {"name": "moved", "shift": 2, "occlusion": 0.1, "noisy": "training"}],
              "methods": [{"name": "PCA", "subspace": "pca"}, {"name": "MFA", "subspace": "mfa"}]})"});
    showPage("experiments");
  }

  void runToTheEnd() {
    click("run");
    settle();
  }
  [[nodiscard]] QTableView& table() const { return find<QTableView>("results"); }
  [[nodiscard]] std::string entry(int row, int column) const {
    return table().model()->index(row, column).data().toString().toStdString();
  }
  [[nodiscard]] std::string failureCount() const { return find<QLabel>("failure-count").text().toStdString(); }
};

TEST_F(ExperimentsPageTest, ACellLeadsToAProbeThatFailsAlikeInInspect) {
  auto& failures = find<QListView>("failures");
  const QAbstractItemModelTester tableTester(table().model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
  const QAbstractItemModelTester listTester(failures.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
  runToTheEnd();
  clickItem(table(), 2, 1);
  const int wrong = failures.model()->rowCount();
  EXPECT_NEAR(std::stod(entry(2, 1)), 100 - wrong / 0.6, 0.06);
  EXPECT_THAT(failureCount(), HasSubstr("moved, MFA: " + std::to_string(wrong) + " of 60 probes are wrong"));

  const std::string tip = failures.model()->index(1, 0).data(Qt::ToolTipRole).toString().toStdString();
  clickItem(failures, 1);
  EXPECT_FALSE(failures.isVisible());
  const loupe::Setup& setup = session().setup();
  const Model& model = session().trained()->model();
  const Face probe = session().divided()->probeOf(setup);
  const auto ranking = recognize(model, perturb(probe, setup.perturbation), setup.settings.recognition).ranking;
  const auto rank = std::ranges::find(ranking, probe.subject, &Match::subject) - ranking.begin() + 1;
  EXPECT_THAT(tip, HasSubstr(probe.origin));
  EXPECT_THAT(tip, HasSubstr("Nearest is " + model.subjects()[ranking.front().subject] + "; its own subject has rank " +
                             std::to_string(rank) + "."));
}

TEST_F(ExperimentsPageTest, APointOfASweepCanBeAdopted) {
  pick("sweep-key-1", "shrinkage");
  auto& values = find<QLineEdit>("sweep-values-1");
  values.selectAll();
  QTest::keyClicks(&values, "0.3; 0.7\r");
  runToTheEnd();
  pick("plot-kind", "Against the swept");
  auto& chart = find<ChartView>();
  pick("plot-subject", "moved");
  QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf({1, 1}));
  EXPECT_THAT(failureCount(), HasSubstr("moved, shrinkage 0.7, MFA"));
  click("adopt");
  EXPECT_EQ(session().setup().settings.training.subspace.shrinkage, 0.7);
  EXPECT_EQ(session().setup().settings.training.subspace.method, "mfa");
}

TEST_F(ExperimentsPageTest, ACancelledRunIsFoundAgainAndResumed) {
  set("splits", "25");
  click("run");
  waitFor([&] { return table().isVisible(); });
  click("Cancel");
  settle();
  open();
  showPage("experiments");
  clickItem(find<QListWidget>("history"), 0);
  ASSERT_TRUE(find("resume").isEnabled());
  click("resume");
  settle();
  EXPECT_FALSE(find("resume").isEnabled());
  clickItem(table(), 0);
  EXPECT_THAT(failureCount(), HasSubstr("of 750 probes"));
  EXPECT_EQ(problems(), "");
}

TEST_F(ExperimentsPageTest, AMistakeInTheTextIsNamedAndCanBeUndone) {
  find<QPlainTextEdit>("definition").setPlainText(R"({"methods": [{"name": "M", "metric": "l3"}]})");
  settle();
  EXPECT_THAT(find<QLabel>("definition-problem").text().toStdString(), HasSubstr("must be euclidean or cosine"));
  EXPECT_FALSE(find("run").isEnabled());
  session().undoStack().undo();
  settle();
  EXPECT_TRUE(find("run").isEnabled());
}

TEST_F(ExperimentsPageTest, ExportsAFolderThatItCanOpenAgain) {
  runToTheEnd();
  const std::string before = entry(2, 0);
  click("export-run");
  answerFileDialog(scratch.path());
  settle();
  const std::filesystem::path exported = std::filesystem::directory_iterator(scratch.path())->path();
  for (const char* name : {"results.csv", "probes.csv", "table.tex", "report.html", "plots/bars.pdf", "plots/bars.svg",
                           "plots/bars.png"}) {
    EXPECT_TRUE(exists(exported / name)) << name;
  }
  open();
  showPage("experiments");
  drop(exported, page());
  settle();
  EXPECT_EQ(entry(2, 0), before);
  EXPECT_EQ(page().commands().front()[1], toQString(exported / "manifest.json"));
}

TEST_F(ExperimentsPageTest, APresetIsCopiedAsItsCommand) {
  pick("experiment-preset", "Yan et al., Table V:");
  set("splits", "4");
  settle();
  EXPECT_EQ(page().commands().front().join(' ').toStdString(),
            "run mar-table-5 --out results --splits=4 --dataset demo --size=16x16");
}

}  // namespace
}  // namespace loupe::testing
