#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/import_flags.h"
#include "app/cli/terminal.h"
#include "core/io/import/review.h"

namespace loupe::cli {
namespace {

struct InspectArguments {
  std::string dataset;
  ImportOptions import;
  bool json = false;
  bool faces = false;
};

Json toJson(const std::vector<Finding>& findings) {
  Json list = Json::array();
  for (const Finding& finding : findings) list.push_back({{"path", finding.path}, {"reason", finding.reason}});
  return list;
}

std::vector<std::string> originsOf(const FaceIndices& faces, const Dataset& dataset) {
  std::vector<std::string> origins;
  for (const int face : faces) origins.push_back(dataset.faces[face].origin);
  return origins;
}

Json facesOf(const ImportResult& result) {
  Json faces = Json::array();
  for (const ImportItem& item : result.scan.items) {
    if (item.face < 0) continue;
    Json& face = faces.emplace_back(Json{{"path", item.entry.origin}, {"label", item.subject}});
    const auto& crops = result.options.edits.crops;
    const auto eyes = crops.contains(item.entry.name) ? crops.at(item.entry.name) : item.placement.eyes;
    if (eyes) face["eyes"] = {eyes->left.x, eyes->left.y, eyes->right.x, eyes->right.y};
  }
  return faces;
}

Json summaryJson(const ImportResult& result, bool listFaces) {
  const Dataset& dataset = result.dataset;
  Json summary = {{"images", dataset.faces.size()},
                  {"subjects", dataset.subjects.size()},
                  {"width", dataset.size().width},
                  {"height", dataset.size().height},
                  {"skipped", toJson(result.report.skipped)},
                  {"duplicates", Json::array()},
                  {"warnings", toJson(result.report.warnings)},
                  {"notes", result.report.notes},
                  {"naming", result.naming ? Json(result.naming->pattern) : Json()},
                  {"hash", savedHash(dataset)}};
  for (const FaceIndices& group : result.report.duplicates) summary["duplicates"].push_back(originsOf(group, dataset));
  if (listFaces) summary["faces"] = facesOf(result);
  return summary;
}

std::string findingsText(std::string_view title, const std::vector<Finding>& findings) {
  constexpr int kMostOnlyImages = 10;
  if (findings.empty()) return {};
  std::string text = fmt::format("\n{} ({}):\n", title, findings.size());
  int onlyImages = 0;
  for (const auto& [path, reason] : findings) {
    if (reason.starts_with(kOnlyImage) && ++onlyImages > kMostOnlyImages) continue;
    text += fmt::format("  {}: {}\n", path, reason);
  }
  if (onlyImages > kMostOnlyImages) {
    text += fmt::format("  ... {} subjects in all have one image; --json lists them\n", onlyImages);
  }
  return text;
}

std::string summaryText(const ImportResult& result, bool listFaces) {
  const Dataset& dataset = result.dataset;
  const ImportReport& report = result.report;
  std::string text = fmt::format("{}: {}\n", dataset.name, describeContents(dataset));
  if (result.naming) {
    text +=
        fmt::format("An image's subject is {} (--naming '{}').\n", result.naming->description, result.naming->pattern);
  }
  for (const std::string& note : report.notes) text += note + '\n';
  text += findingsText("Skipped", report.skipped) + findingsText("Warnings", report.warnings);
  if (!report.duplicates.empty()) text += fmt::format("\nIdentical images ({}):\n", report.duplicates.size());
  for (const FaceIndices& group : report.duplicates)
    text += fmt::format("  {}\n", fmt::join(originsOf(group, dataset), " = "));
  if (!listFaces) return text;
  text += "\nFaces:\n";
  for (const Face& face : dataset.faces) text += fmt::format("  {}: {}\n", face.origin, dataset.subjects[face.subject]);
  return text;
}

void inspectDataset(const InspectArguments& arguments) {
  const ImportResult result = importDataset(arguments.dataset, arguments.import, terminalProgress());
  print(arguments.json ? toText(summaryJson(result, arguments.faces)) : summaryText(result, arguments.faces));
}

}  // namespace

void addInspectCommand(CLI::App& program) {
  const auto arguments = std::make_shared<InspectArguments>();
  CLI::App& command = *program.add_subcommand("inspect", "Say what a dataset holds, and what is wrong with it.");
  command.add_option("DATASET", arguments->dataset, "A folder, archive, list or MAT file, or demo.")
      ->required()
      ->type_name("");
  command.add_flag("--json", arguments->json, "Print JSON instead of text.");
  command.add_flag("--faces", arguments->faces, "List every face with its subject, and in JSON its eyes.");
  command.footer("Example: faceloupe-cli inspect photos/ --eyes eyes.csv");
  addImportFlags(command, arguments->import);
  command.callback([arguments] { inspectDataset(*arguments); });
}

}  // namespace loupe::cli
