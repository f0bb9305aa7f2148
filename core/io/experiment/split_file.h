#pragma once

#include <filesystem>
#include <vector>

#include "core/data/split.h"

namespace loupe {

/// The split in a MAT file with trainIdx, testIdx and perhaps galleryIdx, counted from 1; or those in a folder of such
/// files, in natural order. Throws InputError, naming the file.
[[nodiscard]] std::vector<Split> readSplits(const std::filesystem::path& path);

}  // namespace loupe
