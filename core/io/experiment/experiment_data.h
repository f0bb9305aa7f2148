#pragma once

#include <functional>
#include <string>

#include "core/experiment/plan.h"
#include "core/io/experiment/experiment_file.h"

namespace loupe {

/// Opens one dataset. The command line reports what was skipped, and the window has the faces at hand already.
using Importer = std::function<Dataset(const std::string& source, const ImportOptions& options)>;

/// Separate sets become one dataset, whose subjects are matched by name, and one listed split. Throws InputError.
[[nodiscard]] ExperimentData loadExperimentData(const ExperimentSource& source, const Importer& import);

/// Changes with any face, label or listed split.
[[nodiscard]] std::string dataHash(const ExperimentData& data);

/// Throws InputError when the file is a manifest and the data is not what it ran on.
[[nodiscard]] std::shared_ptr<const Plan> planExperiment(const ExperimentFile& file, const Importer& import);

}  // namespace loupe
