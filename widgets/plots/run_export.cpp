#include "widgets/plots/run_export.h"

#include <QRegularExpression>
#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "core/base/parallel.h"
#include "core/io/experiment/report.h"
#include "core/io/experiment/run_folder.h"
#include "core/io/files.h"

namespace loupe {
namespace {

struct NamedFigure {
  std::string stem;
  Figure figure;
};

/// Letters, digits and dashes, whatever the user called a row or method.
std::string stemOf(std::string_view kind, const std::string& subject, std::set<std::string>& taken) {
  static const QRegularExpression others("[^a-z0-9]+");
  const QString words = QString::fromStdString(fmt::format("{} {}", kind, subject)).toLower().replace(others, " ");
  const std::string plain = words.left(80).trimmed().replace(' ', '-').toStdString();
  std::string stem = plain;
  for (int copy = 2; !taken.insert(stem).second; ++copy) stem = fmt::format("{}-{}", plain, copy);
  return stem;
}

std::vector<NamedFigure> figuresToExport(const Run& run) {
  const std::vector<std::string>& asked = run.plan->experiment.plots;
  std::set<std::string> taken;
  std::vector<NamedFigure> figures;
  for (const PlotKind& kind : plotKinds()) {
    if (asked.empty() ? !kind.usual : std::ranges::count(asked, kind.name) == 0) continue;
    for (Figure& figure : kind.figures(run)) {
      if (figure.exported) figures.push_back({stemOf(kind.name, figure.subject, taken), std::move(figure)});
    }
  }
  return figures;
}

}  // namespace

Sheet sheetOf(const Drawing& drawing, double width) {
  // The type does not shrink with the figure, so a narrow plot is relatively taller.
  const bool pictures = !drawing.panels.front().montage.empty();
  return {drawing.panels, drawing.columns, width,
          drawing.proportion * (pictures ? width : std::max(width, std::midpoint(width, Sheet::kUsualWidth)))};
}

void exportRun(const Run& run, const std::filesystem::path& folder, double width, const Progress& progress) {
  constexpr std::string_view kStage = "Drawing the plots";
  saveTables(run, folder, progress.part(0, 0.1));
  makeFolder(folder / runfile::kPlots);
  const std::vector<NamedFigure> figures = figuresToExport(run);
  const std::vector<Sheet> sheets = parallelMap(std::ssize(figures), progress.part(0.1, 0.2), kStage, [&](Index i) {
    Sheet sheet = sheetOf(figures[i].figure.draw(progress.silent()), width);
    sheet.title = figures[i].figure.caption;
    return sheet;
  });
  // Not in parallel: this may be the application's thread, for which the others would wait.
  std::vector<PaintedSheet> painted;
  painted.reserve(sheets.size());
  for (const Sheet& sheet : sheets) painted.emplace_back(sheet, progress);
  const auto forReport = parallelMap(std::ssize(figures), progress.part(0.2, 1), kStage, [&](Index i) {
    ReportFigure figure{sheets[i].title, ""};
    for (const std::string_view format : runfile::kPlotFormats) {
      if (format == ".csv" && !sheets[i].panels.front().montage.empty()) continue;
      std::string bytes = painted[i].encode(format);
      saveFile((folder / runfile::kPlots / figures[i].stem).concat(format), bytes);
      if (format == ".svg") figure.svg = std::move(bytes);
    }
    return figure;
  });
  saveReport(run, forReport, folder);
}

}  // namespace loupe
