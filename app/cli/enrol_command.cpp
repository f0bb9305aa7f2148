#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/cli/import_flags.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/io/import/probes.h"
#include "core/io/model_file.h"

namespace loupe::cli {
namespace {

struct EnrolArguments {
  std::string model;
  std::string subject;
  std::vector<std::filesystem::path> images;
  std::string eyes;
  std::string out;
};

void enrolAndSave(const EnrolArguments& arguments) {
  if (arguments.subject.empty()) throw InputError("the subject needs a name");
  const Model model = loadModel(arguments.model, terminalProgress());
  const ProbeList list = listProbes(arguments.images);
  for (const Finding& finding : list.skipped) tell("skipped " + finding.path + ": " + finding.reason);
  const ProbeLoader loader(model.gallery.dataset, arguments.eyes);
  const Dataset faces = loader.loadSubject(arguments.subject, list.files, terminalProgress());

  const Model extended = enrol(model, faces, terminalProgress());
  const std::string& out = arguments.out.empty() ? arguments.model : arguments.out;
  saveModel(out, extended);
  print(fmt::format("{}: added {} images of {}; the gallery has {} images of {} subjects\n", out, faces.faces.size(),
                    arguments.subject, extended.gallery.dataset->faces.size(), extended.subjects().size()));
}

}  // namespace

void addEnrolCommand(CLI::App& program) {
  const auto arguments = std::make_shared<EnrolArguments>();
  CLI::App& command = *program.add_subcommand("enrol", "Add a person's images to a model, without training again.");
  command.alias("enroll");
  command.footer("Example: faceloupe-cli enrol model.mat Anna photos/anna/");
  command.add_option("MODEL", arguments->model, "A model from train.")->required()->type_name("");
  command.add_option("SUBJECT", arguments->subject, "The person's name, new or known.")->required()->type_name("");
  command.add_option("IMAGE", arguments->images, "Images, or folders of them.")->required()->type_name("");
  command.add_option("--out", arguments->out, "Where to save the result; by default over MODEL.")->type_name("MODEL");
  addEyesFlag(command, arguments->eyes);
  command.callback([arguments] { enrolAndSave(*arguments); });
}

}  // namespace loupe::cli
