#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/chart/colors.h"
#include "core/image/image.h"

namespace loupe {

struct Axis {
  std::string label = {};          ///< With its unit, such as "Accuracy (%)".
  std::optional<double> low = {};  ///< Fitted to the data where not given.
  std::optional<double> high = {};
  std::vector<std::string> names = {};  ///< Written in place of 0, 1, 2 ...; thinned out where they would collide.
  bool whole = false;                   ///< Ticks on whole numbers only.
  bool logarithmic = false;
  bool reversed = false;
};

/// How one bar or point stands out from its series.
enum class Emphasis { None, Muted, Right, Wrong };

/// Points, and how to draw them. Each optional list is empty or has an entry a point. A NaN in y leaves a gap.
struct Series {
  enum class Kind {
    Line,
    Bars,       ///< Several series of bars stand side by side.
    Histogram,  ///< Translucent bars that touch; see histogram().
    Points,
    Path,  ///< A line in the order given, ending in an arrow.
  };

  static constexpr int kInk = -1;  ///< As a colour: that of the text.

  std::string name = {};  ///< In the legend; a series without a name is left out of it.
  Kind kind = Kind::Line;
  std::vector<double> x = {};
  std::vector<double> y = {};
  std::vector<double> low = {};  ///< With `high`: a band about a line, whiskers on bars and points.
  std::vector<double> high = {};
  std::optional<int> color = {};  ///< For categoryColor, and the marker's shape; by default the series' position.
  bool markers = false;           ///< On a line or path.
  bool dashed = false;
  std::vector<Emphasis> emphasis = {};
  std::vector<int> groups = {};                 ///< For points: each one's own `color`, such as its subject.
  std::vector<std::string> tips = {};           ///< Shown under the pointer, with the point's values.
  std::vector<Image> thumbnails = {};           ///< Grey levels in [0, 1]; those that would overlap are left out.
  std::vector<std::pair<int, int>> edges = {};  ///< Thin lines between points, in the series' colour.
  bool labelled = false;                        ///< Writes each tip beside its point, where there is room.
};

/// Cell (row, column) is drawn at y = row and x = column; name them through the chart's axes.
struct HeatMap {
  Eigen::ArrayXXd values;  ///< NaN leaves a cell empty.
  Axis scale = {};         ///< Of the colour bar: its label, low and high.
  ColorMap colors = ColorMap::Sequential;
  std::optional<int> decimals = {};  ///< Prints the values, where the cells are large enough.
};

/// One image of a montage, drawn with sharp pixels.
struct Picture {
  Image pixels;
  float low = 0;  ///< The values at the ends of the colour map.
  float high = 1;
  std::optional<ColorMap> colors = {};  ///< Grey by default.
};

/// A labelled line across the plot, such as a threshold or the present dimension.
struct Guide {
  double value = 0;
  std::string label = {};
  bool vertical = true;
};

/// A plot as a plain value. All text in it is plain text.
struct Chart {
  std::string title = {};
  Axis x = {};
  Axis y = {};
  std::vector<Series> series = {};
  std::optional<HeatMap> heatMap = {};
  std::vector<Guide> guides = {};
  bool equalScales = false;                        ///< A unit is as long on both axes.
  std::vector<std::vector<Picture>> montage = {};  ///< Rows of pictures, placed like the cells of a heat map.
};

/// Point `index` of series `series`; in a heat map, its column and row.
struct ChartPoint {
  int series = 0;
  int index = 0;

  bool operator==(const ChartPoint&) const = default;
};

/// Where the bars of a series stand about their x, in the axis' units.
struct BarSlot {
  double offset = 0;
  double width = 0;  ///< 0 for a series without bars.
};
[[nodiscard]] BarSlot barSlot(const Chart& chart, int index);

/// The percentage of the values in each of `bins` equal bins. Values out of range count in the end bins.
[[nodiscard]] Series histogram(std::string name, std::span<const double> values, double low, double high, int bins);

/// The point's name and values, a line each.
[[nodiscard]] std::string describe(const Chart& chart, ChartPoint point);

/// The chart's numbers, a row a point or cell.
[[nodiscard]] std::string toCsv(const Chart& chart);
/// The same for panels with like axes; with more than one, a first column names them.
[[nodiscard]] std::string toCsv(std::span<const Chart> panels);

}  // namespace loupe
