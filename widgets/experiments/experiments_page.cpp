#include "widgets/experiments/experiments_page.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFile>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/experiment/edits.h"
#include "core/io/experiment/json_text.h"
#include "core/io/experiment/presets.h"
#include "core/io/experiment/run_folder.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/experiments/definition_editor.h"
#include "widgets/experiments/figure_panel.h"
#include "widgets/experiments/notes_view.h"
#include "widgets/experiments/results_view.h"
#include "widgets/experiments/run_history.h"
#include "widgets/experiments/sweep_editor.h"
#include "widgets/session/command_line.h"

namespace loupe {
namespace {

constexpr const char* kFirstPreset = "quick";

/// The authors with whom a preset's title starts; empty for our own.
QString paperOf(const QString& title) { return title.left(title.indexOf(QStringLiteral(" et al.")) + 1); }

QPushButton* pushButton(const char* name, const QString& text, const QString& tip,
                        const std::function<void()>& action) {
  auto* button = new QPushButton(text);
  button->setObjectName(QString::fromLatin1(name));
  button->setToolTip(tip);
  QObject::connect(button, &QPushButton::clicked, button, action);
  return button;
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
  auto* line = new QWidget;
  auto* layout = new QHBoxLayout(line);
  layout->setContentsMargins({});
  for (QWidget* widget : widgets) layout->addWidget(widget);
  return line;
}

}  // namespace

ExperimentsPage::ExperimentsPage(Session& session)
    : Page(session),
      keeper_(session),
      tabs_(new QTabWidget),
      outcome_(new QStackedWidget),
      placeholder_(new NotesView),
      results_(new ResultsView(session)),
      definition_(new DefinitionEditor),
      notes_(new NotesView),
      presets_(new QComboBox),
      sweep_(new SweepEditor),
      history_(new RunHistory(session.jobs())) {
  outcome_->addWidget(placeholder_);
  outcome_->addWidget(results_);
  tabs_->setObjectName(QStringLiteral("experiment-tabs"));
  tabs_->setDocumentMode(true);
  tabs_->addTab(outcome_, tr("Results"));
  tabs_->addTab(notes_, tr("Notes"));
  tabs_->addTab(definition_, tr("Experiment File"));
  auto* layout = new QHBoxLayout(content());
  layout->setContentsMargins(6, 6, 6, 6);
  layout->addWidget(tabs_);
  addExperimentSection();
  addRunSection();
  addHistorySection();

  connect(definition_, &DefinitionEditor::edited, this, [this](const std::string& text) {
    // An empty text would stand for the first preset.
    this->session().adjust(tr("Edit Experiment"),
                           [&text](Document& document) { document.experiment = text.empty() ? "\n" : text; });
  });
  connect(&keeper_, &RunKeeper::changed, this, &ExperimentsPage::requestRefresh);
  connect(&keeper_, &RunKeeper::saved, this, [this] { history_->scan(this->session().document().runs); });
  connect(&keeper_, &RunKeeper::exported, this,
          [this](const QString& folder) { announce(this, tr("Exported to %1").arg(folder)); });
  connect(&results_->figures(), &FigurePanel::saveRequested, this,
          [this] { results_->figures().saveFigure(plotWidth_); });
}

void ExperimentsPage::addExperimentSection() {
  presets_->setObjectName(QStringLiteral("experiment-preset"));
  presets_->setToolTip(tr("Starts from a table or figure of the papers, or from one of our own experiments."));
  presets_->setPlaceholderText(tr("Your own experiment"));
  presets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  presets_->setMaxVisibleItems(24);
  for (const std::string& name : experimentPresets()) {
    const QString title = QString::fromStdString(findExperiment(name).experiment.title);
    if (presets_->count() > 0 && paperOf(title) != paperOf(presets_->itemText(presets_->count() - 1)))
      presets_->insertSeparator(presets_->count());
    presets_->addItem(title, QString::fromStdString(name));
  }
  presets_->view()->setMinimumWidth(presets_->view()->sizeHintForColumn(0) + 24);
  connect(presets_, &QComboBox::activated, this, [this] {
    setDefinition(tr("Choose Experiment"), findExperiment(presets_->currentData().toString().toStdString()));
    if (!keeper_.isRunning()) keeper_.showNothing();
  });

  const QString filter = tr("Experiments (*.json)");
  auto* open =
      pushButton("open-experiment", tr("Open…"), tr("Opens an experiment file, or a run's manifest."), [this, filter] {
        askToOpen(this, tr("Open Experiment"), filter, [this](const std::filesystem::path& path) {
          setDefinition(tr("Open Experiment"), loadExperiment(path));
        });
      });
  auto* save =
      pushButton("save-experiment", tr("Save…"), tr("Saves the experiment for faceloupe-cli run."), [this, filter] {
        askToSave(this, tr("Save Experiment"), filter, QStringLiteral("experiment.json"),
                  [file = file_.value_or(ExperimentFile{})](const std::filesystem::path& path) {
                    saveExperiment(path, file);
                  });
      });
  auto* addOwn = pushButton(
      "add-method", tr("Add the Window's Settings"), tr("Adds a method with the settings of the other pages."), [this] {
        changeExperiment(tr("Add Method"),
                         [this](Experiment& experiment) { addMethod(experiment, "Mine", session().setup().settings); });
      });
  connect(sweep_, &SweepEditor::edited, this, [this](const Sweep& sweep) {
    changeExperiment(tr("Change Sweep"), [&sweep](Experiment& experiment) { setSweep(experiment, sweep); });
  });

  formSection_ = &addSection(tr("Experiment"));
  formSection_->addWidget(presets_);
  formSection_->addWidget(sideBySide({open, save}));
  formSection_->addOptions(parametersOf(form_), [this] {
    changeExperiment(tr("Change Splits"), [splits = form_.splits, seed = form_.seed](Experiment& experiment) {
      experiment.splits = splits;
      experiment.seed = seed;
    });
  });
  formSection_->addWidget(sweep_);
  formSection_->addWidget(addOwn);
  needSoundFile_ = {save, addOwn, sweep_, formSection_->row("splits"), formSection_->row("seed")};
}

void ExperimentsPage::addRunSection() {
  run_ = pushButton("run", tr("Run"), tr("Runs the experiment on the window's dataset, unless it names its own."),
                    [this] { runOrCancel(); });
  resume_ = pushButton("resume", tr("Resume"), tr("Runs the splits that the run on show still lacks."),
                       [this] { keeper_.resume(); });
  export_ =
      pushButton("export-run", tr("Export…"),
                 tr("Saves the tables (CSV, LaTeX), every plot (PDF, SVG, PNG), a report and a manifest."), [this] {
                   askForFolder(this, tr("Export the Run"),
                                [this](const std::filesystem::path& folder) { keeper_.exportTo(folder, plotWidth_); });
                 });
  Section& section = addSection(tr("Run"));
  section.addWidget(sideBySide({run_, resume_, export_}));
  section.addOptions(
      {{{"plot-width", "Plot width", "The width of exported plots on paper. Their type is always 9 points.", "mm"},
        plotWidth_,
        {Sheet::kLeastWidth, Sheet::kMostWidth, 5}}},
      [] {});
}

void ExperimentsPage::addHistorySection() {
  auto* add = pushButton("add-run", tr("Add…"), tr("Shows a folder that faceloupe-cli run has written."), [this] {
    askForFolder(this, tr("Open a Run"), [this](const std::filesystem::path& folder) { addRun(folder); });
  });
  remove_ = pushButton("remove-run", tr("Remove"),
                       tr("Takes the run off the list; one that the window made goes to the trash."),
                       [this] { removeRun(); });
  connect(history_, &RunHistory::chosen, this, [this](const std::filesystem::path& folder) {
    keeper_.show(folder);
    requestRefresh();
  });
  Section& section = addSection(tr("History"));
  section.addWidget(history_);
  section.addWidget(sideBySide({add, remove_}));
}

void ExperimentsPage::refresh() {
  const Document& document = session().document();
  if (text_ != document.experiment) readDefinition();
  if (runs_ != document.runs) {
    const bool another = !runs_ || std::ranges::find_first_of(document.runs, *runs_) == document.runs.end();
    if (another && !document.runs.empty() && !keeper_.isRunning() && keeper_.wanted() != document.runs.back())
      keeper_.show(document.runs.back());
    runs_ = document.runs;
    history_->scan(document.runs);
  }
  showRun();
}

void ExperimentsPage::readDefinition() {
  text_ = session().document().experiment;
  const std::string text = text_->empty() ? compactText(toJson(findExperiment(kFirstPreset))) : *text_;
  file_.reset();
  problem_.clear();
  try {
    file_ = experimentFromJson(parseWrittenJson(text));
    form_ = file_->experiment;
    formSection_->reload();
    sweep_->setSweep(form_.sweep);
    presets_->setCurrentIndex(form_.title.empty() ? -1 : presets_->findText(QString::fromStdString(form_.title)));
  } catch (const InputError& error) {
    problem_ = QString::fromUtf8(error.what());
  }
  definition_->setText(text == "\n" ? "" : text, problem_);
  for (QWidget* widget : needSoundFile_) widget->setEnabled(file_.has_value());
}

void ExperimentsPage::describeDefinition(NotesView& view) const {
  if (!file_) return view.showProblem(problem_);
  if (keeper_.isRunning()) return view.showExperiment(file_->experiment, tr("The results appear split by split."));
  const std::string& own = file_->source.dataset;
  const std::string dataset = own.empty() ? session().document().source.string() : own;
  view.showExperiment(file_->experiment, tr("Press Run to start it on %1.").arg(QString::fromStdString(dataset)));
}

void ExperimentsPage::showRun() {
  const std::shared_ptr<const ShownRun>& shown = keeper_.shown();
  const bool hasResults = shown && shown->run.finished() > 0;
  const bool running = keeper_.isRunning();
  if (hasResults) results_->setRun(shown);
  outcome_->setCurrentWidget(hasResults ? static_cast<QWidget*>(results_) : placeholder_);
  describeDefinition(*placeholder_);
  shown ? notes_->showRun(*shown) : describeDefinition(*notes_);

  run_->setText(running ? tr("Cancel") : tr("Run"));
  run_->setEnabled(running || file_);
  resume_->setEnabled(!running && shown && !shown->run.isComplete());
  export_->setEnabled(hasResults);
  remove_->setEnabled(!keeper_.wanted().empty() && !keeper_.isRunningIn(keeper_.wanted()));
  history_->markCurrent(keeper_.wanted());
}

void ExperimentsPage::setDefinition(const QString& step, const ExperimentFile& file) {
  session().edit(step, [&file](Document& document) { document.experiment = compactText(toJson(file)); });
}

void ExperimentsPage::changeExperiment(const QString& step, const std::function<void(Experiment&)>& change) {
  refresh();  // The text may have changed since it was last read.
  if (!file_) return;
  attempt(this, [&, file = *file_]() mutable {
    change(file.experiment);
    checkExperiment(file.experiment);
    setDefinition(step, file);
  });
}

void ExperimentsPage::runOrCancel() {
  if (keeper_.isRunning()) return keeper_.cancel();
  refresh();
  if (!file_) return;
  keeper_.start(*file_);
  tabs_->setCurrentWidget(outcome_);
}

void ExperimentsPage::addRun(const std::filesystem::path& folder) {
  if (!exists(folder / runfile::kManifest))
    throw InputError(fmt::format("{}: holds no run, for it has no {}", folder.string(), runfile::kManifest));
  if (std::ranges::count(session().document().runs, folder) == 0) {
    session().edit(tr("Add Run"), [&folder](Document& document) { document.runs.push_back(folder); });
  }
  keeper_.show(folder);
}

void ExperimentsPage::removeRun() {
  const std::filesystem::path folder = keeper_.wanted();
  if (std::error_code error;
      folder.parent_path() == ownRunsFolder() && exists(folder, error) && !QFile::moveToTrash(toQString(folder))) {
    return complain(this, tr("%1 cannot be moved to the trash.").arg(toQString(folder)));
  }
  keeper_.showNothing();
  session().edit(tr("Remove Run"), [&folder](Document& document) { std::erase(document.runs, folder); });
  runs_ = session().document().runs;
  history_->scan(*runs_);
}

bool ExperimentsPage::takeDrop(const std::filesystem::path& file, const QPoint& /*globalPosition*/) {
  std::error_code error;
  return exists(file / runfile::kManifest, error) && attempt(this, [&] { addRun(file); });
}

std::vector<QStringList> ExperimentsPage::commands() const {
  QStringList words = {"run", "experiment.json", "--out", "results"};
  if (keeper_.shown()) {
    words[1] = toQString(keeper_.shown()->folder / runfile::kManifest);
  } else if (file_) {
    Experiment experiment = file_->experiment;
    Experiment preset = presets_->currentIndex() < 0
                            ? Experiment{}
                            : findExperiment(presets_->currentData().toString().toStdString()).experiment;
    const QStringList flags = flagsOf(parametersOf(experiment), parametersOf(preset));
    preset.splits = experiment.splits;
    preset.seed = experiment.seed;
    if (preset == experiment) (words << flags)[1] = presets_->currentData().toString();
    if (file_->source.dataset.empty()) words << "--dataset" << datasetArguments(session().document());
  }
  return {words};
}

}  // namespace loupe
