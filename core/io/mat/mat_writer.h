#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/base/matrix.h"

namespace loupe {

/// A single-precision matrix, a line of text, or a cell array of texts.
using MatValue = std::variant<Matrix, std::string, std::vector<std::string>>;
using MatContents = std::map<std::string, MatValue>;

/// Saves a version 5 MAT file atomically. Throws InputError, naming the file.
void saveMat(const std::filesystem::path& path, const MatContents& contents);

}  // namespace loupe
