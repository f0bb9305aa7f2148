#include <algorithm>

#include "tests/widgets/window_test.h"
#include "widgets/bags/bag_grids.h"
#include "widgets/plots/chart_view.h"

namespace loupe::testing {
namespace {

class BagsPageTest : public WindowTest {
 protected:
  void SetUp() override {
    open();
    showPage("bags");
  }

  [[nodiscard]] long keptInstances() const {
    settle();
    long kept = 0;
    for (const BagGrids::Bag& bag : find<BagGrids>().bags()) {
      kept += std::ranges::count(bag.instances, true, &BagGrids::Instance::kept);
    }
    return kept;
  }
  [[nodiscard]] const Series& keptByRound() const { return find<ChartView>("misalignment").chart().series.front(); }
};

TEST_F(BagsPageTest, StepsFromEveryInstanceToTheSelection) {
  const long all = 25 * std::ssize(find<BagGrids>().bags());
  EXPECT_NEAR(keptInstances(), 0.6 * all, 3);
  set("bag-round", "1");
  EXPECT_EQ(keptInstances(), all);
  EXPECT_EQ(find<ChartView>("distances").chart().heatMap->values.rows(), all);
}

TEST_F(BagsPageTest, ShowsTheChosenSubjectAndFollowsTheSettings) {
  const QString first = find<BagGrids>().bags().front().name;
  set("bag-subject", "3");
  set("bag-size", "9");
  set("training", "multiple-instance");
  settle();
  EXPECT_NE(find<BagGrids>().bags().front().name, first);
  EXPECT_EQ(find<BagGrids>().bags().front().instances.size(), 9);
  EXPECT_FALSE(find("preview").isVisible());
}

TEST_F(BagsPageTest, TrueMisalignmentIncludesBadCropsAndTheirAlignment) {
  const double wellCropped = keptByRound().y.front();
  set("noisy", "both");
  settle();
  const double badlyCropped = keptByRound().y.front();
  EXPECT_GT(badlyCropped, 1.2 * wellCropped);
  session().edit("Align", [](Document& document) { document.setup.settings.training.alignGallery = true; });
  settle();
  EXPECT_LT(keptByRound().y.front(), 0.9 * badlyCropped);
}

}  // namespace
}  // namespace loupe::testing
