#include "core/chart/chart.h"

#include <cmath>

#include <gmock/gmock.h>

#include "core/base/csv.h"

namespace loupe::testing {
namespace {

double luminanceOf(Rgb color) {
  const auto linear = [](int level) { return std::pow(level / 255.0, 2.2); };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

TEST(ColorMaps, RiseInLightnessAndTheDivergingOneIsSymmetric) {
  for (int step = 1; step <= 10; ++step) {
    const auto lightness = [](ColorMap map, double fraction) {
      return std::cbrt(luminanceOf(mapColor(map, fraction)));
    };
    EXPECT_NEAR(lightness(ColorMap::Sequential, step / 10.0) - lightness(ColorMap::Sequential, (step - 1) / 10.0),
                0.067, 0.02);
    EXPECT_GT(lightness(ColorMap::Diverging, step / 20.0), lightness(ColorMap::Diverging, (step - 1) / 20.0));
    EXPECT_NEAR(lightness(ColorMap::Diverging, step / 20.0), lightness(ColorMap::Diverging, 1 - step / 20.0), 0.02);
  }
  EXPECT_EQ(mapColor(ColorMap::Sequential, std::nan("")), mapColor(ColorMap::Sequential, -3));
}

TEST(Chart, AHistogramCountsOutliersInItsEndBins) {
  const Series bins = histogram("h", std::vector{-5.0, 0.1, 0.6, 9.0}, 0, 1, 2);
  EXPECT_THAT(bins.x, ::testing::ElementsAre(0.25, 0.75));
  EXPECT_THAT(bins.y, ::testing::ElementsAre(50, 50));
}

TEST(Chart, ItsCsvNamesWhatTheAxesName) {
  const Chart chart{.x = {.label = "Who", .names = {"a, b", "c"}},
                    .series = {{.name = "s", .x = {0, 1}, .y = {0.5, std::nan("")}}}};
  EXPECT_EQ(toCsv(chart), "series,Who,y,low,high,note\ns,\"a, b\",0.5,,,\ns,c,,,,\n");
}

TEST(Csv, TextStaysText) {
  CsvWriter csv;
  (csv << "=1+1"
       << "-3"
       << "say \"a\""
       << "@x,y"
       << "" << -2.5)
      .endRow();
  EXPECT_EQ(csv.text(), "'=1+1,-3,\"say \"\"a\"\"\",\"'@x,y\",,-2.5\n");
}

}  // namespace
}  // namespace loupe::testing
