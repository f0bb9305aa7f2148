#pragma once

#include <string>
#include <vector>

#include "core/io/experiment/experiment_file.h"

namespace loupe {

/// The built-in experiments, which are the files in resources/presets.
[[nodiscard]] std::vector<std::string> experimentPresets();

/// A preset, or else a file. Throws InputError, listing the presets, when it is neither.
[[nodiscard]] ExperimentFile findExperiment(const std::string& presetOrPath);

}  // namespace loupe
