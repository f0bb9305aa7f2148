#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string_view>

#include "core/experiment/results.h"
#include "core/io/experiment/experiment_file.h"

namespace loupe {

/// The files of a run, below its folder.
namespace runfile {
inline constexpr const char* kManifest = "manifest.json";
inline constexpr const char* kSplits = "splits";
inline constexpr const char* kResults = "results.csv";
inline constexpr const char* kProbes = "probes.csv";
inline constexpr const char* kLatex = "table.tex";
inline constexpr const char* kReport = "report.html";
inline constexpr const char* kPlots = "plots";
inline constexpr std::array<std::string_view, 4> kPlotFormats = {".pdf", ".svg", ".png", ".csv"};
}  // namespace runfile

struct RunFolderOptions {
  bool restart = false;  ///< Discards the run that the folder holds.
  /// Told of the splits that were found in the folder, perhaps none, and then after each new one.
  std::function<void(const Run&)> onResults = {};
};

/// Runs the plan, saving its manifest and then each split in the folder, and goes on from the splits that are there.
/// Throws InputError when the folder holds another run or someone's files of the same names, or is in use.
Run runInFolder(const std::shared_ptr<const Plan>& plan, const ExperimentSource& source,
                const std::filesystem::path& folder, const RunFolderOptions& options = {},
                const Progress& progress = {});

/// The splits that the folder holds; the plan is that of its manifest.
[[nodiscard]] Run loadRun(const std::shared_ptr<const Plan>& plan, const std::filesystem::path& folder,
                          const Progress& progress = {});

/// Copies a run to another folder, from which it can be resumed too. Throws as runInFolder does.
void saveRun(const Run& run, const ExperimentSource& source, const std::filesystem::path& folder);

}  // namespace loupe
