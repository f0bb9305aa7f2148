#pragma once

// What the kinds of plot have in common.

#include "core/experiment/plots/plots.h"

namespace loupe {

/// With more rows than this, figures that there is one of for each row are not exported.
inline constexpr int kFewRows = 12;

/// An empty series with the method's name, and the colour that it has in every plot.
[[nodiscard]] Series seriesOf(const Plan& plan, int method, Series::Kind kind = Series::Kind::Line);

/// Adds the mean with its interval, which is cut off at 0 and 100.
void addPoint(Series& series, double x, const Estimate& estimate);

/// A figure for each row, drawn by `draw`; the row's name completes the caption.
[[nodiscard]] std::vector<Figure> figurePerRow(const Run& run, std::string_view caption,
                                               Drawing (*draw)(const Run&, int row));

/// "Published (ORL)"; the plan has a publication.
[[nodiscard]] std::string publishedLabel(const Plan& plan);

/// At most `count` of the numbers from 0 to `total` - 1, evenly spread, the first and the last among them.
[[nodiscard]] std::vector<int> spreadOver(int total, int count);

/// The rows that can illustrate the run with one trained model a method: those with the first row's training faces.
[[nodiscard]] std::vector<int> rowsOfFirstSplit(const Plan& plan);

/// The first method that uses this recovery in the first row.
[[nodiscard]] std::optional<int> firstMethodWith(const Plan& plan, RecoveryMethod recovery);

}  // namespace loupe
