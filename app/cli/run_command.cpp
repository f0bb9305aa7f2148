#include <QApplication>
#include <QLoggingCategory>
#include <array>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/import_flags.h"
#include "app/cli/setting_flags.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/experiment/edits.h"
#include "core/io/experiment/experiment_data.h"
#include "core/io/experiment/presets.h"
#include "core/io/experiment/report.h"
#include "core/io/experiment/run_folder.h"
#include "core/io/experiment/table_text.h"
#include "widgets/plots/run_export.h"

namespace loupe::cli {
namespace {

struct RunArguments {
  std::string experiment;
  std::string out;
  ExperimentSource source;
  std::vector<std::string> settings;
  std::vector<std::string> methods;
  double width = Sheet::kUsualWidth;
  bool restart = false;
  int threads = 0;
  Experiment scratch;
  SettingFlags flags;
};

std::pair<std::string, std::string> keyAndValue(const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos) throw InputError(fmt::format(R"("{}" is not KEY=VALUE)", setting));
  return {setting.substr(0, equals), setting.substr(equals + 1)};
}

std::string checkSetting(const std::string& setting) {
  try {
    checkExperiment({.settings = {keyAndValue(setting)}, .methods = {{"any"}}});
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

ExperimentFile experimentWithFlags(const RunArguments& arguments) {
  ExperimentFile file = findExperiment(arguments.experiment);
  file.source = overlaid(file.source, arguments.source);
  if (file.source.dataset.empty()) file.source.dataset = kDemoSource;
  arguments.flags.applyTo(parametersOf(file.experiment));
  if (!arguments.methods.empty()) keepMethods(file.experiment, arguments.methods);
  for (const std::string& setting : arguments.settings) {
    const auto [key, value] = keyAndValue(setting);
    setThroughout(file.experiment, key, value);
  }
  return file;
}

void exportWithoutDisplay(const Run& run, const RunArguments& arguments) {
  std::array<std::string, 3> words = {"faceloupe-cli", "-platform", "offscreen"};
  std::array argv = {words[0].data(), words[1].data(), words[2].data()};
  int argc = argv.size();
  QApplication::setDesktopSettingsAware(false);
  qunsetenv("QT_QPA_PLATFORMTHEME");                          // The GTK theme would open the display after all.
  QLoggingCategory::setFilterRules("default.warning=false");  // Qt grumbles about a session without a desktop.
  const QApplication application(argc, argv.data());
  exportRun(run, arguments.out, arguments.width, terminalProgress());
}

void runAndExport(const RunArguments& arguments) {
  ExperimentFile file = experimentWithFlags(arguments);
  // Data that the user names need not be that of the manifest.
  const std::string formerHash = arguments.source == ExperimentSource{} ? "" : std::exchange(file.dataHash, "");
  if (!file.version.empty() && file.version != version())
    tell(fmt::format("note: this was first run by version {}", file.version));
  const auto plan = planExperiment(file, [](const std::string& source, const ImportOptions& options) {
    return importAndReport(source, options).dataset;
  });
  if (!formerHash.empty() && formerHash != dataHash(plan->data)) tell("note: this was first run on other data");
  const auto tellOfResuming = [first = true](const Run& found) mutable {
    if (std::exchange(first, false) && found.finished() > 0)
      tell(fmt::format("note: {} of {} splits were finished already", found.finished(), found.plan->splits));
  };
  const Run run =
      runInFolder(plan, file.source, arguments.out, {arguments.restart, tellOfResuming}, terminalProgress());
  exportWithoutDisplay(run, arguments);
  for (const std::string& note : notesOf(run)) tell("note: " + note);
  tell("Saved the tables, plots and report in " + arguments.out);
  for (const Table& table : tablesOf(run, summarize(run))) print(toMarkdown(table) + '\n');
}

}  // namespace

void addRunCommand(CLI::App& program) {
  const auto arguments = std::make_shared<RunArguments>();
  CLI::App& command = *program.add_subcommand("run", "Run an experiment, and save its tables, plots and report.");
  command.footer(
      "The same command resumes a run that was stopped.\nExample: faceloupe-cli run mar-table-5 --splits 3 --out "
      "table5");
  command
      .add_option("EXPERIMENT", arguments->experiment,
                  wrapHelp(fmt::format("An experiment file, a run's manifest.json, or a preset: {}.",
                                       fmt::join(experimentPresets(), ", "))))
      ->required()
      ->type_name("");
  const auto option = [&command](const char* flag, auto& value, const char* type, std::string_view help) {
    return command.add_option(flag, value, wrapHelp(help))->type_name(type);
  };
  option("--out", arguments->out, "DIR", "Where to save the results.")->required();
  option("--dataset", arguments->source.dataset, "DATASET", "In place of the experiment's own; a preset's is demo.");
  option("--split-file", arguments->source.splitFile, "PATH",
         "A MAT file with trainIdx and testIdx, or a folder of them.");
  option("--probe-set", arguments->source.probeSet, "DATASET",
         "Takes the probes from here; all of --dataset is then the gallery.");
  option("--training-set", arguments->source.trainingSet, "DATASET",
         "With --probe-set, learns the subspace from here.");
  arguments->flags.add(command, "Options", parametersOf(arguments->scratch), false);
  option("--set", arguments->settings, "KEY=VALUE",
         "Changes a setting wherever a method or condition does not name it; may be repeated.")
      ->allow_extra_args(false)
      ->check(checkSetting);
  option("--method", arguments->methods, "NAME", "Runs only this column; may be repeated.")->allow_extra_args(false);
  option("--width", arguments->width, "MM",
         fmt::format("The width of the plots on paper; {} by default.", Sheet::kUsualWidth))
      ->check(CLI::Range(Sheet::kLeastWidth, Sheet::kMostWidth));
  command.add_flag("--restart", arguments->restart, "Discards the run that DIR holds.");
  addThreadsFlag(command, arguments->threads);
  addImportFlags(command, arguments->source.import);
  command.callback([arguments] { withThreads(arguments->threads, [&] { runAndExport(*arguments); }); });
}

}  // namespace loupe::cli
