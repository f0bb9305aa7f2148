#include "widgets/experiments/notes_view.h"

#include <fmt/format.h>

#include "core/io/experiment/report.h"
#include "core/io/experiment/table_text.h"

namespace loupe {
namespace {

std::string paragraph(const std::string& text) { return fmt::format("<p>{}</p>", escapeHtml(text)); }

std::string sweepText(const Sweep& sweep) {
  std::vector<std::string> settings;
  for (const auto& [key, values] : sweep) settings.push_back(fmt::format("{} at {}", key, fmt::join(values, ", ")));
  return fmt::format("{}", fmt::join(settings, " by "));
}

std::string outlineHtml(const Experiment& experiment) {
  std::vector<std::string> methods;
  methods.reserve(experiment.methods.size());
  for (const Method& method : experiment.methods) methods.push_back(method.name);
  std::vector<std::string> conditions;
  conditions.reserve(experiment.conditions.size());
  for (const Condition& condition : experiment.conditions) {
    conditions.push_back(condition.sweep.empty() ? condition.name
                                                 : fmt::format("{} ({})", condition.name, sweepText(condition.sweep)));
  }
  std::string html = fmt::format("<h2>{}</h2>", escapeHtml(experiment.title));
  html += paragraph(fmt::format("Methods: {}.", fmt::join(methods, "; ")));
  if (!conditions.empty()) html += paragraph(fmt::format("Conditions: {}.", fmt::join(conditions, "; ")));
  if (!experiment.sweep.empty()) html += paragraph(fmt::format("Sweep: {}.", sweepText(experiment.sweep)));
  return html;
}

}  // namespace

NotesView::NotesView() { document()->setDocumentMargin(16); }

void NotesView::showExperiment(const Experiment& experiment, const QString& status) {
  display(fmt::format("{}<p><b>{}</b></p>{}", outlineHtml(experiment), escapeHtml(status.toStdString()),
                      remarksHtml(experiment, {})));
}

void NotesView::showRun(const ShownRun& shown) {
  const Experiment& experiment = shown.run.plan->experiment;
  std::string html = outlineHtml(experiment) + paragraph(fmt::format("Kept in {}", shown.folder.string()));
  for (const Table& table : shown.tables)
    html += paragraph(fmt::format("{} {}", table.caption, fmt::join(table.footnotes, " ")));
  display(html + remarksHtml(experiment, notesOf(shown.run)));
}

void NotesView::showProblem(const QString& problem) {
  display(paragraph(tr("The experiment file has a mistake: %1").arg(problem).toStdString()));
}

void NotesView::display(const std::string& html) {
  if (std::exchange(html_, html) != html) setHtml(QString::fromStdString(html));
}

}  // namespace loupe
