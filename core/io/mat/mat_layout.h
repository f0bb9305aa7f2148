#pragma once

#include <filesystem>

namespace loupe {

enum class MatLayout { Foreign, Truncated, Whole };

/// Follows the lengths of a MAT file's variables to its end, without reading them. HDF5 checks version 7.3 itself.
[[nodiscard]] MatLayout matLayoutOf(const std::filesystem::path& path);

}  // namespace loupe
