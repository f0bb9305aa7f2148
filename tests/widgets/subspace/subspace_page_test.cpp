#include <algorithm>

#include "tests/widgets/window_test.h"
#include "widgets/plots/chart_view.h"
#include "widgets/views/image_view.h"

namespace loupe::testing {
namespace {

class SubspacePageTest : public WindowTest {
 protected:
  void SetUp() override {
    open();
    showPage("subspace");
  }

  [[nodiscard]] double errorOf(const QString& view) const {
    settle();
    return (find<ImageView>(view).values() - find<ImageView>("face").values()).square().sum();
  }
  [[nodiscard]] const std::vector<Series>& scatter() const { return find<ChartView>("embedding").chart().series; }
};

TEST_F(SubspacePageTest, ComplementAddsWhatWCannotReconstruct) {
  const double fromAllOfW = errorOf("from-w");
  const double fromBoth = errorOf("from-both");
  EXPECT_LT(fromBoth, 0.5 * fromAllOfW);
  set("dimension", "2");
  EXPECT_GT(errorOf("from-w"), fromAllOfW);
  EXPECT_NEAR(errorOf("from-both"), fromBoth, 1e-3);
  set("complement", "0");
  EXPECT_EQ(errorOf("from-both"), errorOf("from-w"));
}

TEST_F(SubspacePageTest, ScatterShowsTheGalleryTheProbesPathAndMfasGraphs) {
  EXPECT_EQ(scatter().front().x.size(), session().divided()->split.training.size());
  EXPECT_EQ(scatter().back().kind, Series::Kind::Path);
  EXPECT_NE(scatter().back().x.front(), scatter().back().x.back());
  const auto graphs = [&] {
    return std::ranges::count_if(scatter(), [](const Series& s) { return !s.edges.empty(); });
  };
  EXPECT_EQ(graphs(), 0);
  set("subspace", "mfa");
  settle();
  EXPECT_EQ(graphs(), 2);
}

TEST_F(SubspacePageTest, RawPixelsAreShownAlongTheComplement) {
  set("subspace", "pixels");
  settle();
  EXPECT_EQ(find<ChartView>("embedding").chart().x.label, "Along w♯₁");
  set("complement", "0");
  settle();
  EXPECT_EQ(problems(), "");
}

}  // namespace
}  // namespace loupe::testing
