#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/io/import/probes.h"
#include "core/io/parameter_json.h"
#include "core/recognition/recognize.h"

namespace loupe::cli {

/// What `recognize --json` says of one probe.
[[nodiscard]] Json probeRecord(const std::filesystem::path& file, const Probe& probe, const Model& model,
                               const Recognition& result);
/// The same keys, for a probe that could not be read.
[[nodiscard]] Json failureRecord(const std::filesystem::path& file, const std::string& cause);

/// The records as a table for people.
[[nodiscard]] std::string probeTable(std::span<const Json> records);

/// Saves `stem`-probe.png and, beside it, the amended, recovered, error and mask pictures.
void saveProbeImages(const std::filesystem::path& stem, const Image& probe, const Model& model,
                     const Recovery& recovery);

}  // namespace loupe::cli
