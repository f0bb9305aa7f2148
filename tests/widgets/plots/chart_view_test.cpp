#include "widgets/plots/chart_view.h"

#include <QBuffer>
#include <QImageReader>
#include <QTest>
#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "widgets/plots/chart_colors.h"
#include "widgets/plots/chart_export.h"

namespace loupe::testing {
namespace {

class ChartViewTest : public ::testing::Test {
 protected:
  void show(Chart chart) {
    QObject::connect(&view, &ChartView::pointClicked, [this](ChartPoint point) { clicked = point; });
    view.resize(400, 300);
    view.show();
    view.setChart(std::move(chart));
    QTest::qWait(1);
  }
  QColor colorAt(QPoint position) { return view.grab().toImage().pixelColor(position); }

  ChartView view;
  std::optional<ChartPoint> clicked;
};

TEST_F(ChartViewTest, DrawsEachBarInItsEmphasisAndReportsAClickOnIt) {
  show({.series = {
            {.kind = Series::Kind::Bars, .x = {0, 1}, .y = {2, 3}},
            {.kind = Series::Kind::Bars, .x = {0, 1}, .y = {1, 4}, .emphasis = {Emphasis::None, Emphasis::Right}}}});
  const QPoint inside = view.positionOf({1, 1}) + QPoint(0, 40);
  EXPECT_EQ(colorAt(inside), ChartColors::of(view.palette()).right());
  QTest::mouseClick(&view, Qt::LeftButton, {}, inside);
  EXPECT_EQ(clicked, (ChartPoint{1, 1}));
}

TEST_F(ChartViewTest, PutsAHeatMapsCellsAtTheirRowAndColumn) {
  Eigen::ArrayXXd values = Eigen::ArrayXXd::Zero(2, 3);
  values(0, 2) = 1;
  show({.y = {.reversed = true}, .heatMap = HeatMap{values}});
  const QPoint corner = view.positionOf({0, 2});
  EXPECT_LT(corner.y(), view.positionOf({1, 2}).y());
  EXPECT_EQ(colorAt(corner), toQColor(mapColor(ColorMap::Sequential, 1)));
  QTest::mouseClick(&view, Qt::LeftButton, {}, corner);
  EXPECT_EQ(clicked, (ChartPoint{0, 2}));
}

TEST_F(ChartViewTest, FollowsThePaletteButExportsOnWhite) {
  show({.series = {{.x = {0, 1}, .y = {0, 1}}}});
  QPalette dark;
  dark.setColor(QPalette::Base, Qt::black);
  view.setPalette(dark);
  QTest::qWait(1);
  EXPECT_EQ(colorAt({1, 1}), QColor(Qt::black));
  EXPECT_EQ(PaintedSheet({{view.chart()}}).image().pixelColor(1, 1), QColor(Qt::white));
}

TEST(PaintedSheet, AnSvgLeavesNothingToBeClipped) {
  const Chart chart{.y = {.low = 50},
                    .series = {{.x = {0, 1, 2}, .y = {0, 100, 100}, .low = {0, 90, 90}, .high = {9, 100, 100}}}};
  const PaintedSheet sheet({{chart}});
  const QImage clipped = sheet.image();
  QByteArray svg = QByteArray::fromStdString(sheet.encode(".svg"));
  QBuffer file(&svg);
  QImageReader reader(&file, "svg");
  reader.setScaledSize(clipped.size());
  const QImage drawn = reader.read();
  const auto colouredPixels = [](const QImage& image) {
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    return static_cast<double>(
        std::count_if(first, first + image.sizeInBytes() / 4, [](QRgb pixel) { return !qIsGray(pixel); }));
  };
  EXPECT_NEAR(colouredPixels(drawn) / colouredPixels(clipped), 1, 0.01);
}

TEST_F(ChartViewTest, KeepsALonePointInSightWhateverElseIsMissing) {
  const double nothing = std::nan("");
  for (const auto kind : {Series::Kind::Line, Series::Kind::Bars, Series::Kind::Points, Series::Kind::Path}) {
    show({.x = {.logarithmic = true},
          .series = {{"a", kind, {5, 6}, {100, nothing}, {nothing, nothing}, {nothing, nothing}}, {"empty", kind}}});
    EXPECT_TRUE(view.rect().contains(view.positionOf({0, 0})));
  }
}

}  // namespace
}  // namespace loupe::testing
