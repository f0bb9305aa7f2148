#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/experiment/tables.h"

namespace loupe {

struct ReportFigure {
  std::string caption;
  std::string svg;
};

/// The results, and the paired differences if there is more than one method.
[[nodiscard]] std::vector<Table> tablesOf(const Run& run, const std::vector<CellSummary>& summaries);

/// What the paper states, what we assumed and how the run went, as HTML lists under headings.
[[nodiscard]] std::string remarksHtml(const Experiment& experiment, const std::vector<std::string>& notes);

/// Saves the CSV files and the LaTeX tables in a folder that holds the run.
void saveTables(const Run& run, const std::filesystem::path& folder, const Progress& progress = {});

/// Saves one HTML file with the tables, the figures and the folder's manifest.
void saveReport(const Run& run, const std::vector<ReportFigure>& figures, const std::filesystem::path& folder);

}  // namespace loupe
