#include "app/cli/probe_report.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/io/qt_image.h"

namespace loupe::cli {
namespace {

constexpr std::size_t kCandidates = 5;

Json poseRecord(const Pose& pose) {
  return {{"tx", pose.tx}, {"ty", pose.ty}, {"scale", pose.scale}, {"angle", pose.angle}};
}

}  // namespace

Json probeRecord(const std::filesystem::path& file, const Probe& probe, const Model& model, const Recognition& result) {
  const Recovery& recovery = result.recovery;
  const Match& best = result.ranking.front();
  Json record = {{"path", file.string()},
                 {"label", result.accepted ? Json(model.subjects()[best.subject]) : Json()},
                 {"distance", best.distance}};
  record.update(poseRecord(recovery.pose));
  record["status"] = nameOf(recovery.status);
  record["milliseconds"] = result.milliseconds;
  record["iterations"] = recovery.iterations;
  record["occluded"] = recovery.mask.cast<double>().mean();
  if (recovery.program) record["objective"] = recovery.program->objective;
  if (const std::optional<Pose> inPhoto = probe.poseInPhoto(recovery.pose)) record["photo"] = poseRecord(*inPhoto);
  for (const Match& match : std::span(result.ranking).first(std::min(kCandidates, result.ranking.size()))) {
    record["candidates"].push_back({{"label", model.subjects()[match.subject]}, {"distance", match.distance}});
  }
  return record;
}

Json failureRecord(const std::filesystem::path& file, const std::string& cause) {
  Json record = {{"path", file.string()}};
  for (const char* key : {"label", "distance", "tx", "ty", "scale", "angle"}) record[key] = nullptr;
  record.update({{"status", "unreadable"}, {"milliseconds", 0}, {"error", cause}});
  return record;
}

std::string probeTable(std::span<const Json> records) {
  const auto textOf = [](const Json& text) { return text.is_null() ? "unknown" : text.get<std::string>(); };
  std::size_t pathWidth = 5;
  std::size_t labelWidth = 5;
  for (const Json& record : records) {
    pathWidth = std::max(pathWidth, textOf(record["path"]).size());
    labelWidth = std::max(labelWidth, textOf(record["label"]).size());
  }
  std::string table = fmt::format("{:{}}  {:{}}  distance      tx      ty   scale   angle  status\n", "probe",
                                  pathWidth, "label", labelWidth);
  for (const Json& record : records) {
    table += fmt::format("{:{}}  {:{}}  ", textOf(record["path"]), pathWidth, textOf(record["label"]), labelWidth);
    const auto number = [&](const char* key) { return record[key].get<double>(); };
    table += record["distance"].is_null() ? std::string(40, ' ')
                                          : fmt::format("{:8.3f}{:8.2f}{:8.2f}{:8.3f}{:8.1f}", number("distance"),
                                                        number("tx"), number("ty"), number("scale"), number("angle"));
    table += "  " + textOf(record["status"]) + '\n';
  }
  return table;
}

void saveProbeImages(const std::filesystem::path& stem, const Image& probe, const Model& model,
                     const Recovery& recovery) {
  const auto save = [&](std::string_view name, const Image& image, GreyRange range) {
    savePng(fmt::format("{}-{}.png", stem.string(), name), toQImage(image, range));
  };
  const GreyRange range = greyRangeOf(model, recovery);
  const float half = (range.white - range.black) / 2;
  save("probe", probe, {});
  save("amended", recovery.amended, range);
  save("recovered", recovery.reconstruction, range);
  save("error", recovery.error, {-half, half});
  save("mask", recovery.mask.cast<float>(), {});
}

}  // namespace loupe::cli
