#pragma once

#include <filesystem>
#include <span>

#include "widgets/sweep/sweep.h"

namespace loupe {

// Both show the pictures of the `shown` recovery and the answers of all three. They may run on any thread, and throw
// InputError.

/// PNG, PDF or SVG, with a column a step.
void saveFilmstrip(const std::filesystem::path& file, std::span<const SweepStep> steps, RecoveryMethod shown);
/// For NAME.png, writes NAME-001.png and so on; none if any of them exists.
void saveFrames(const std::filesystem::path& file, std::span<const SweepStep> steps, RecoveryMethod shown,
                const Progress& progress);

}  // namespace loupe
