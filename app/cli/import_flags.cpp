#include "app/cli/import_flags.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/terminal.h"
#include "core/base/error_context.h"
#include "core/io/experiment/json_text.h"
#include "core/io/files.h"
#include "core/io/import/options/import_limits.h"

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

ImportEdits readCorrections(const std::string& given) {
  const bool isJson = given.starts_with('{');
  const std::string text = isJson ? given : readFile(given, kMaxTableBytes);
  return withContext(isJson ? "--corrections" : given, [&text] {
    const ImportOptions read = importOptionsFromJson(parseWrittenJson(text));
    if (read != ImportOptions{.edits = read.edits})
      throw InputError(R"(it may hold only "crops", "labels" and "excluded")");
    return read.edits;
  });
}

void tellFindings(const std::string& prefix, const std::vector<Finding>& findings, std::size_t mostLines) {
  const std::size_t shown = std::min(findings.size(), mostLines);
  for (const Finding& finding : std::span(findings).first(shown)) tell(prefix + finding.path + ": " + finding.reason);
  if (shown < findings.size()) tell(prefix + std::to_string(findings.size() - shown) + " more, which inspect lists");
}

}  // namespace

void addImportFlags(CLI::App& command, ImportOptions& options) {
  addSizeFlag(command, "--size", options.size, "The working size; by default 32 px high, in the faces' proportions.");
  addSizeFlag(command, "--stored-size", options.storedSize, "The size of the images in a matrix file.");
  command
      .add_option("--run-length", options.runLength,
                  wrapHelp("Label a matrix file: every N images in a row are one subject."))
      ->check(CLI::PositiveNumber.description(""))
      ->type_name("N")
      ->group(kImportHeading);
  command
      .add_option("--naming", options.naming,
                  wrapHelp("A regular expression whose first group is the subject, matched to each image's path in the "
                           "dataset; by default inferred."))
      ->type_name("REGEX")
      ->group(kImportHeading);
  addEyesFlag(command, options.eyes);
  command
      .add_flag("--refine-crops,!--no-refine-crops", options.refineCrops,
                wrapHelp("Refine automatic crops by robust recovery (the default)."))
      ->group(kImportHeading);
  const auto correct = [&options](const std::string& given) { options.edits = readCorrections(given); };
  command
      .add_option_function<std::string>(
          "--corrections", correct,
          wrapHelp(
              R"(Crops, labels and exclusions by image, as in {"labels": {"s1/3.pgm": "s2"}, "excluded": ["s4/1.pgm"]}.)"))
      ->type_name("FILE|JSON")
      ->group(kImportHeading);
}

void addEyesFlag(CLI::App& command, std::string& eyes) {
  command
      .add_option("--eyes", eyes,
                  wrapHelp("Crop by the eye positions in FILE, find them (auto), or never crop (none). "
                           "By default photos are cropped and face crops are kept whole."))
      ->type_name("FILE|auto|none")
      ->group(kImportHeading);
}

ImportResult importAndReport(const std::string& source, const ImportOptions& options, std::size_t mostLines) {
  ImportResult result = importDataset(source, options, terminalProgress());
  const ImportReport& report = result.report;
  if (options.naming.empty() && result.naming) {
    tell(fmt::format("note: An image's subject is {}; --naming sets another rule.", result.naming->description));
  }
  for (const std::string& note : report.notes) tell("note: " + note);
  tellFindings("skipped ", report.skipped, mostLines);
  tellFindings("warning: ", report.warnings, mostLines);
  return result;
}

}  // namespace loupe::cli
