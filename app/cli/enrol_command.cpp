#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/cli/import_flags.h"
#include "app/cli/terminal.h"
#include "core/io/import/enrolment.h"
#include "core/io/import/review.h"
#include "core/io/model/model_file.h"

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
  if (!arguments.out.empty()) checkModelDestination(arguments.out);
  const Enrolment enrolment = enrolFiles(loadModel(arguments.model, terminalProgress()), arguments.subject,
                                         arguments.images, arguments.eyes, terminalProgress());
  for (const Finding& finding : enrolment.skipped) tell(fmt::format("skipped {}: {}", finding.path, finding.reason));
  for (const std::string& warning : enrolment.warnings) tell("warning: " + warning);
  const std::string& out = arguments.out.empty() ? arguments.model : arguments.out;
  saveModel(out, enrolment.model);
  print(fmt::format("{}: added {} image{} of {}; the gallery has {}\n", out, enrolment.added,
                    enrolment.added == 1 ? "" : "s", arguments.subject,
                    describeContents(*enrolment.model.gallery.dataset)));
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
