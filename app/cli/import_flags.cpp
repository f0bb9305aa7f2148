#include "app/cli/import_flags.h"

#include <CLI/CLI.hpp>

#include "app/cli/terminal.h"
#include "core/base/error.h"

namespace loupe::cli {
namespace {

constexpr const char* kImportHeading = "Import";

void addSizeFlag(CLI::App& command, const std::string& flag, std::optional<Size>& size, std::string_view help) {
  const auto parse = [flag, &size](const std::string& text) {
    try {
      size = parseSize(text);
    } catch (const InputError& error) {
      throw CLI::ValidationError(flag, error.what());
    }
  };
  command.add_option_function<std::string>(flag, parse, wrapHelp(help))->type_name("WxH")->group(kImportHeading);
}

}  // namespace

void addImportFlags(CLI::App& command, ImportOptions& options) {
  addSizeFlag(command, "--size", options.size, "The working size; by default 32 px high, in the faces' proportions.");
  addSizeFlag(command, "--stored-size", options.storedSize, "The size of the images in a matrix file.");
  addEyesFlag(command, options.eyes);
}

void addEyesFlag(CLI::App& command, std::string& eyes) {
  command.add_option("--eyes", eyes, wrapHelp("Crop photos by the eye positions in FILE, or find them (auto)."))
      ->type_name("FILE|auto")
      ->group(kImportHeading);
}

ImportResult importAndReport(const std::string& source, const ImportOptions& options) {
  ImportResult result = importDataset(source, options, terminalProgress());
  for (const std::string& note : result.report.notes) tell("note: " + note);
  for (const Finding& finding : result.report.skipped) tell("skipped " + finding.path + ": " + finding.reason);
  for (const Finding& finding : result.report.warnings) tell("warning: " + finding.path + ": " + finding.reason);
  return result;
}

}  // namespace loupe::cli
