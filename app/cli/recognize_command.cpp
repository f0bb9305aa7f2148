#include <algorithm>
#include <memory>
#include <set>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/import_flags.h"
#include "app/cli/probe_report.h"
#include "app/cli/setting_flags.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/io/files.h"
#include "core/io/model/model_file.h"

namespace loupe::cli {
namespace {

struct RecognizeArguments {
  std::string model;
  std::vector<std::filesystem::path> probes;
  std::string eyes;
  std::string imageFolder;
  bool json = false;
  bool closedSet = false;
  int threads = 0;
  RecognitionOptions scratch;
  SettingFlags flags;
};

/// The model, with the recognition settings that the flags ask for.
Model modelAsAsked(const RecognizeArguments& arguments) {
  Model model = loadModel(arguments.model, terminalProgress());
  arguments.flags.applyTo(parametersOf(model.settings.recognition));
  const RecognitionOptions options = model.settings.recognition;
  if (arguments.closedSet) model.rejection.reset();
  if (model.rejection && model.rejection->calibratedWith != options) {
    throw InputError(arguments.model +
                     ": its threshold for strangers holds only for its own recognition settings; add --closed-set to "
                     "match without the threshold, or train again with these flags");
  }
  return prepareFor(std::move(model), options, terminalProgress());
}

Json recognizeFile(const Model& model, const ProbeLoader& loader, const std::filesystem::path& file,
                   const std::filesystem::path& imageStem) {
  Probe probe;
  try {
    probe = loader.load(file);
  } catch (const InputError& error) {
    return failureRecord(file, error.what());  // One bad file must not cost the results of the others.
  }
  const Recognition result = recognize(model, probe.image, model.settings.recognition);
  if (!imageStem.empty()) saveProbeImages(imageStem, probe.image, model, result.recovery);
  Json record = probeRecord(file, probe, model, result);
  if (!probe.note.empty()) record["note"] = probe.note;
  return record;
}

void recognizeAndReport(const RecognizeArguments& arguments) {
  const Model model = modelAsAsked(arguments);
  const ProbeList probes = listProbes(arguments.probes);
  for (const Finding& finding : probes.skipped) tell("skipped " + finding.path + ": " + finding.reason);
  const ProbeLoader loader(model.gallery.dataset, arguments.eyes);
  const std::filesystem::path folder = arguments.imageFolder;
  if (!folder.empty()) makeFolder(folder);

  const auto records = parallelMap(std::ssize(probes.files), terminalProgress(), "Recognising", [&](Index i) {
    // Numbered, because probes in different folders often share a name.
    const std::string stem = fmt::format("{:04}-{}", i + 1, probes.files[i].stem().string());
    return recognizeFile(model, loader, probes.files[i], folder.empty() ? folder : folder / stem);
  });
  print(arguments.json ? toText({{"probes", records}}) : probeTable(records));

  int failures = 0;
  for (const Json& record : records) {
    if (record.contains("note")) tell("note: " + record["note"].get<std::string>());
    if (!record.contains("error")) continue;
    tell("error: " + record["error"].get<std::string>());
    ++failures;
  }
  if (failures > 0) throw InputError(fmt::format("{} of {} probes could not be read", failures, records.size()));
}

}  // namespace

void addRecognizeCommand(CLI::App& program) {
  const auto arguments = std::make_shared<RecognizeArguments>();
  CLI::App& command = *program.add_subcommand("recognize", "Name the person in each image, and estimate the pose.");
  command.footer("Example: faceloupe-cli recognize model.mat photos/ --json");
  command.add_option("MODEL", arguments->model, "A model from train.")->required()->type_name("");
  command.add_option("PROBE", arguments->probes, "Images, or folders of them.")->required()->type_name("");
  command.add_flag("--json", arguments->json, "Print JSON instead of a table.");
  command
      .add_option("--save-images", arguments->imageFolder,
                  "Save each probe's amended, recovered, error and mask pictures.")
      ->type_name("DIR");
  command.add_flag("--closed-set", arguments->closedSet, "Ignore the model's threshold for strangers.");
  addThreadsFlag(command, arguments->threads);
  addEyesFlag(command, arguments->eyes);
  arguments->flags.add(command, "Recognition (by default as saved in the model)", parametersOf(arguments->scratch),
                       false);
  command.callback([arguments] { withThreads(arguments->threads, [&] { recognizeAndReport(*arguments); }); });
}

}  // namespace loupe::cli
