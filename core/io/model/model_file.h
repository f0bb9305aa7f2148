#pragma once

#include <filesystem>

#include "core/recognition/model.h"

namespace loupe {

/// Saves atomically, as a MAT file that MATLAB and SciPy open too (docs/model-file.md). Throws InputError.
void saveModel(const std::filesystem::path& path, const Model& model);

/// The model, prepared for its own recognition settings. Throws InputError for a damaged, foreign or newer file.
[[nodiscard]] Model loadModel(const std::filesystem::path& path, const Progress& progress = {});

/// Call before any work. Throws InputError unless a model can be saved there without replacing anything but a model:
/// a dataset in a MAT file looks much like one.
void checkModelDestination(const std::filesystem::path& path);

/// Whether this is one of our models, as opposed to a dataset in a MAT file or anything else.
[[nodiscard]] bool isModelFile(const std::filesystem::path& path);

}  // namespace loupe
