#pragma once

#include <filesystem>

#include "core/experiment/plots/plots.h"
#include "widgets/plots/chart_export.h"

namespace loupe {

/// A drawing on paper of this width in millimetres.
[[nodiscard]] Sheet sheetOf(const Drawing& drawing, double width = Sheet::kUsualWidth);

/// Saves the tables, the plots and the report in the folder that holds the run, which has a finished split.
/// Throws InputError.
void exportRun(const Run& run, const std::filesystem::path& folder, double width = Sheet::kUsualWidth,
               const Progress& progress = {});

}  // namespace loupe
