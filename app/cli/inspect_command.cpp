#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/import_flags.h"
#include "app/cli/terminal.h"

namespace loupe::cli {
namespace {

struct InspectArguments {
  std::string dataset;
  ImportOptions import;
  bool json = false;
};

Json summaryOf(const ImportResult& result) {
  const Dataset& dataset = result.dataset;
  Json summary = {{"images", dataset.faces.size()}, {"subjects", dataset.subjects.size()},
                  {"width", dataset.size().width},  {"height", dataset.size().height},
                  {"skipped", Json::array()},       {"duplicates", Json::array()}};
  for (const Finding& finding : result.report.skipped) {
    summary["skipped"].push_back({{"path", finding.path}, {"reason", finding.reason}});
  }
  for (const FaceIndices& group : result.report.duplicates) {
    Json& paths = summary["duplicates"].emplace_back();
    for (const int face : group) paths.push_back(dataset.faces[face].origin);
  }
  return summary;
}

void inspectDataset(const InspectArguments& arguments) {
  const ImportResult result = importAndReport(arguments.dataset, arguments.import);
  const Dataset& dataset = result.dataset;
  print(arguments.json ? toText(summaryOf(result))
                       : fmt::format("{}: {} images of {} subjects at {}\n", dataset.name, dataset.faces.size(),
                                     dataset.subjects.size(), toString(dataset.size())));
}

}  // namespace

void addInspectCommand(CLI::App& program) {
  const auto arguments = std::make_shared<InspectArguments>();
  CLI::App& command = *program.add_subcommand("inspect", "Say what a dataset holds, and what is wrong with it.");
  command.add_option("DATASET", arguments->dataset, "A folder, archive, list or MAT file, or demo.")
      ->required()
      ->type_name("");
  command.add_flag("--json", arguments->json, "Print JSON instead of text.");
  addImportFlags(command, arguments->import);
  command.callback([arguments] { inspectDataset(*arguments); });
}

}  // namespace loupe::cli
