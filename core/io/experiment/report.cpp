#include "core/io/experiment/report.h"

#include <QByteArray>

#include <fmt/core.h>

#include "core/base/version.h"
#include "core/io/experiment/result_csv.h"
#include "core/io/experiment/run_folder.h"
#include "core/io/experiment/table_latex.h"
#include "core/io/experiment/table_text.h"
#include "core/io/files.h"

namespace loupe {
namespace {

constexpr std::string_view kReportStyle = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #111; background: #fff; max-width: 72em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse; border-block: 2px solid; margin-top: 2em; font-variant-numeric: tabular-nums }
caption { text-align: left; padding-bottom: .5em }
thead { border-bottom: 1px solid }
td, th { padding: .35em .8em 0; text-align: center; white-space: nowrap }
th[scope] { text-align: left }
.secondary > * { padding-top: 0; color: #555; font-weight: normal; font-style: italic }
.secondary > th { padding-left: 2em }
.note, figcaption { color: #444; font-size: .9em; margin: .3em 0 }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(26em, 1fr)); gap: 2em }
figure { margin: 0; break-inside: avoid }
img { width: 100% }
)";

std::string listHtml(std::string_view heading, const std::vector<std::string>& items) {
  if (items.empty()) return "";
  std::string text = fmt::format("<h3>{}</h3>\n<ul>\n", heading);
  for (const std::string& item : items) text += fmt::format("<li>{}</li>\n", escapeHtml(item));
  return text + "</ul>\n";
}

std::string figureHtml(const ReportFigure& figure) {
  return fmt::format(
      "<figure><img alt=\"{0}\" src=\"data:image/svg+xml;base64,{1}\"><figcaption>{0}</figcaption></figure>\n",
      escapeHtml(figure.caption), QByteArray::fromStdString(figure.svg).toBase64().toStdString());
}

}  // namespace

std::vector<Table> tablesOf(const Run& run, const std::vector<CellSummary>& summaries) {
  std::vector<Table> tables = {resultsTable(run, summaries), differencesTable(run, summaries)};
  if (tables.back().columns.empty()) tables.pop_back();
  return tables;
}

std::string remarksHtml(const Experiment& experiment, const std::vector<std::string>& notes) {
  return listHtml("Stated in the paper", experiment.stated) + listHtml("Assumed", experiment.assumed) +
         listHtml("Notes on this run", notes);
}

void saveTables(const Run& run, const std::filesystem::path& folder, const Progress& progress) {
  const std::vector<CellSummary> summaries = summarize(run);
  saveFile(folder / runfile::kResults, resultsCsv(run, summaries));
  saveFile(folder / runfile::kLatex, toLatex(tablesOf(run, summaries)));
  saveFile(folder / runfile::kProbes, probesCsv(run, progress));
}

void saveReport(const Run& run, const std::vector<ReportFigure>& figures, const std::filesystem::path& folder) {
  const Experiment& experiment = run.plan->experiment;
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{0}</title>\n<style>{1}</style>\n"
      "<h1>{0}</h1>\n<p class=\"note\">Made by Faceloupe {2}.</p>\n",
      escapeHtml(experiment.title.empty() ? "Experiment" : experiment.title), kReportStyle, version());
  for (const Table& table : tablesOf(run, summarize(run))) html += toHtml(table);
  html += remarksHtml(experiment, notesOf(run)) + "<h2>Figures</h2>\n<div class=\"figures\">\n";
  for (const ReportFigure& figure : figures) html += figureHtml(figure);
  html += fmt::format(
      "</div>\n<details><summary>Manifest: save it as a file and pass it to <code>faceloupe-cli run</code> to run this "
      "again"
      "</summary>\n<pre>{}</pre></details>\n</html>\n",
      escapeHtml(readFile(folder / runfile::kManifest, kExperimentBytes)));
  saveFile(folder / runfile::kReport, html);
}

}  // namespace loupe
