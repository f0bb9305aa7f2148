#include "widgets/plots/run_export.h"

#include <QRegularExpression>
#include <algorithm>
#include <future>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "core/io/experiment/report.h"
#include "core/io/experiment/run_folder.h"
#include "core/io/files.h"
#include "core/io/qt_image.h"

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
  saveTables(run, folder, progress.part(0, 0.1));
  makeFolder(folder / runfile::kPlots);
  const std::vector<NamedFigure> figures = figuresToExport(run);
  std::vector<ReportFigure> forReport;
  std::future<void> lastPng;  // Compressing takes as long as all the rest, so it overlaps the next figure.
  for (const auto& [stem, figure] : figures) {
    progress.report(0.1 + 0.9 * static_cast<double>(forReport.size()) / static_cast<double>(figures.size()),
                    "Drawing the plots");
    Sheet sheet = sheetOf(figure.draw(progress.silent()), width);
    sheet.title = figure.caption;
    const std::string path = folder / runfile::kPlots / stem;
    forReport.push_back({figure.caption, encodeSheet(sheet, ".svg", progress)});
    saveFile(path + ".svg", forReport.back().svg);
    saveFile(path + ".pdf", encodeSheet(sheet, ".pdf", progress));
    if (sheet.panels.front().montage.empty()) saveFile(path + ".csv", toCsv(sheet.panels));
    const QImage image = renderSheet(sheet, progress);
    if (lastPng.valid()) lastPng.get();
    lastPng = std::async(std::launch::async, [path, image] { savePng(path + ".png", image); });
  }
  if (lastPng.valid()) lastPng.get();
  saveReport(run, forReport, folder);
}

}  // namespace loupe
