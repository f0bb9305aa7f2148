#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/cli/import_flags.h"
#include "app/cli/setting_flags.h"
#include "app/cli/terminal.h"
#include "core/base/parallel.h"
#include "core/io/model/model_file.h"
#include "core/recognition/rejection.h"
#include "core/recognition/trainer.h"

namespace loupe::cli {
namespace {

struct TrainArguments {
  std::string dataset;
  std::string out;
  ImportOptions import;
  std::string preset = "default";
  double falseAcceptRate = 0;
  int threads = 0;
  Settings scratch;
  SettingFlags flags;
};

Parameters ownParameters(TrainArguments& arguments) {
  return {
      {{"preset", "", "The settings that other flags change: our best, or the MAR paper as written."},
       arguments.preset,
       settingsPresets()},
      {{"false-accept-rate", "",
        R"(Calibrates a threshold on held-out subjects, past which a probe is "unknown", so that this share of )"
        "strangers is accepted."},
       arguments.falseAcceptRate,
       {0, 0.5, 0.01, "off"}},
  };
}

Rejection calibrateAndReport(const Dataset& dataset, const Settings& settings, double falseAcceptRate) {
  const HeldOutDistances distances = measureHeldOutDistances(dataset, settings, 0, terminalProgress());
  const Rejection rejection = calibrateRejection(distances, falseAcceptRate);
  tell(fmt::format("Threshold {:.4g}, from {} faces of strangers; it turns away {:.1f} % of {} faces of known people.",
                   rejection.threshold, distances.impostor.size(),
                   100 * falseRejectRate(distances, rejection.threshold), distances.genuine.size()));
  return rejection;
}

void trainAndSave(const TrainArguments& arguments) {
  checkModelDestination(arguments.out);
  Settings settings = presetSettings(arguments.preset);
  arguments.flags.applyTo(parametersOf(settings));
  Dataset dataset = std::move(importAndReport(arguments.dataset, arguments.import).dataset);

  std::optional<Rejection> rejection;
  if (arguments.falseAcceptRate > 0) rejection = calibrateAndReport(dataset, settings, arguments.falseAcceptRate);
  Training training = trainOnce(std::move(dataset), settings, terminalProgress());
  for (const std::string& note : training.notes) tell("note: " + note);
  Model& model = training.model;
  model.rejection = rejection;
  saveModel(arguments.out, model);
  print(fmt::format("{}: {} images of {} subjects at {}; {} with d = {} and r = {}\n", arguments.out,
                    model.gallery.dataset->faces.size(), model.subjects().size(), toString(model.size()),
                    findSubspaceMethod(settings.training.subspace.method).label, model.subspace.dimension(),
                    model.subspace.complement.cols()));
}

}  // namespace

void addTrainCommand(CLI::App& program) {
  const auto arguments = std::make_shared<TrainArguments>();
  CLI::App& command = *program.add_subcommand("train", "Learn a model from every image of a dataset.");
  command.footer("Example: faceloupe-cli train demo --out demo.mat");
  command.add_option("DATASET", arguments->dataset, "A folder, archive, list or MAT file, or demo.")
      ->required()
      ->type_name("");
  command.add_option("--out", arguments->out, "Where to save the model, a MAT file.")->required()->type_name("MODEL");
  addThreadsFlag(command, arguments->threads);
  arguments->flags.add(command, "Options", ownParameters(*arguments));
  addImportFlags(command, arguments->import);
  arguments->flags.add(command, "Training", parametersOf(arguments->scratch.training));
  arguments->flags.add(command, "Recognition (saved as the model's own settings)",
                       parametersOf(arguments->scratch.recognition));
  command.callback([arguments] { withThreads(arguments->threads, [&] { trainAndSave(*arguments); }); });
}

}  // namespace loupe::cli
