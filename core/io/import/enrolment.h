#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/io/import/sources/catalog.h"
#include "core/recognition/model.h"

namespace loupe {

struct Enrolment {
  Model model;
  std::size_t added = 0;
  std::vector<Finding> skipped = {};
  std::vector<std::string> warnings = {};
};

/// Adds one person's image files, or folders of them, to the gallery, cropped as probes are (`eyes` as in
/// ImportOptions). Skips those that are damaged, show no face or are there already; throws InputError if that is all.
[[nodiscard]] Enrolment enrolFiles(Model model, const std::string& subject,
                                   std::span<const std::filesystem::path> images, const std::string& eyes = {},
                                   const Progress& progress = {});

}  // namespace loupe
