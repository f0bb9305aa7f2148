#pragma once

#include <filesystem>
#include <optional>

#include "core/experiment/results.h"

namespace loupe {

/// Saves one split's outcomes atomically, with a checksum. Throws InputError.
void saveCheckpoint(const std::filesystem::path& path, const Plan& plan, const SplitResult& result);

/// Nothing when the file is missing, damaged or not of this plan; the split is then run again.
[[nodiscard]] std::optional<SplitResult> loadCheckpoint(const std::filesystem::path& path, const Plan& plan);

}  // namespace loupe
