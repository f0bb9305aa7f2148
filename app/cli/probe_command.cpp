#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/import_flags.h"
#include "app/cli/probe_report.h"
#include "app/cli/setting_flags.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/io/experiment/split_file.h"
#include "core/io/files.h"
#include "core/io/project/perturbation_parameters.h"
#include "core/io/project/project_file.h"
#include "core/io/project/results.h"

namespace loupe::cli {
namespace {

struct ProbeArguments {
  std::string source;
  ImportOptions import;
  Setup setup;
  int face = 0;  ///< 0 unless given.
  std::string image;
  std::string occluder;
  std::string imageFolder;
  bool json = false;
  SettingFlags flags;
};

Parameters parametersOfSetup(Setup& setup) {
  return parametersOf(setup.split) + parametersOf(setup.settings) + parametersOf(setup.perturbation);
}

Document documentAsAsked(const ProbeArguments& arguments) {
  if (!isProjectFile(arguments.source)) return {arguments.source, arguments.import};
  if (arguments.import != ImportOptions{})
    throw InputError("a project has its own import settings; leave out those flags");
  return loadProject(arguments.source).document;
}

Setup setupAsAsked(const ProbeArguments& arguments, Setup setup, const Loaded& loaded) {
  if (loaded.savedModel && !isProjectFile(arguments.source)) setup.settings = loaded.savedModel->settings;
  arguments.flags.applyTo(parametersOfSetup(setup));
  if (const std::string& file = arguments.setup.split.file; !file.empty()) {
    setup.split.kind = SplitKind::File;
    setup.split.listed = readSplits(file);
  }
  if (arguments.face > std::ssize(loaded.dataset().faces)) {
    throw InputError(
        fmt::format("--face is {}, but there are {} faces", arguments.face, loaded.dataset().faces.size()));
  }
  if (arguments.face > 0) setup.chooseProbe(arguments.face - 1);
  Occluder& occluder = setup.perturbation.occluder;
  if (!arguments.occluder.empty()) occluder.mask = parseMask(arguments.occluder);
  if (const Seed seed = arguments.setup.perturbation.occluder.seed; seed != 0) occluder.seed = seed;
  return setup;
}

void probeAndReport(const ProbeArguments& arguments) {
  const Document document = documentAsAsked(arguments);
  const auto loaded =
      std::make_shared<const Loaded>(load(document.source, document.import, nullptr, terminalProgress()));
  const Setup setup = setupAsAsked(arguments, document.setup, *loaded);
  const Trained trained = trainOn(std::make_shared<const Divided>(divide(loaded, setup.split)), setup.settings.training,
                                  terminalProgress());
  const Model& model = trained.model();
  const Face face = arguments.image.empty()
                        ? trained.divided->probeOf(setup)
                        : Face{ProbeLoader(model.gallery.dataset).load(arguments.image).image, -1, arguments.image};
  const Probe probe{perturb(face, fitted(setup.perturbation, model.size()))};
  const Recognition result = recognize(model, probe.image, setup.settings.recognition);
  if (!arguments.imageFolder.empty()) {
    makeFolder(arguments.imageFolder);
    saveProbeImages(std::filesystem::path(arguments.imageFolder) / "0001", probe.image, model, result.recovery);
  }
  const std::vector<Json> records = {probeRecord(face.origin, probe, model, result)};
  print(arguments.json ? toText({{"probes", records}}) : probeTable(records));
}

}  // namespace

void addProbeCommand(CLI::App& program) {
  const auto arguments = std::make_shared<ProbeArguments>();
  Setup& setup = arguments->setup;
  CLI::App& command = *program.add_subcommand("probe", "Perturb one face and recognise it, as the Inspect page does.");
  command.footer("Example: faceloupe-cli probe demo --face 12 --tx 3 --angle 10 --occluder scarf");
  command.add_option("DATASET", arguments->source, "A dataset to split and train on, a model, or a project.")
      ->required()
      ->type_name("");
  command
      .add_option("--face", arguments->face,
                  wrapHelp("Its place in the dataset, from 1. The next probe stands in for a training face."))
      ->type_name("N")
      ->check(CLI::PositiveNumber.description(""));
  command.add_option("--image", arguments->image, "A picture to use instead.")->type_name("FILE")->excludes("--face");
  command.add_flag("--json", arguments->json, "Print JSON instead of a table.");
  command.add_option("--save-images", arguments->imageFolder, "Save the probe's pictures.")->type_name("DIR");
  arguments->flags.add(command, "Perturbation", parametersOf(setup.perturbation));
  command
      .add_option("--occluder", arguments->occluder,
                  wrapHelp("sunglasses, scarf, or a painted mask as Copy as Command gives it."))
      ->type_name("MASK")
      ->group("Perturbation");
  command.add_option("--occluder-seed", setup.perturbation.occluder.seed, "Of its noise or texture.")
      ->type_name("N")
      ->group("Perturbation");
  addImportFlags(command, arguments->import);
  arguments->flags.add(command, "Split", parametersOf(setup.split));
  command.add_option("--split-file", setup.split.file, "A MAT file with trainIdx and testIdx, or a folder of them.")
      ->type_name("PATH")
      ->group("Split");
  arguments->flags.add(command, "Training and recognition", parametersOf(setup.settings));
  command.callback([arguments] { probeAndReport(*arguments); });
}

}  // namespace loupe::cli
