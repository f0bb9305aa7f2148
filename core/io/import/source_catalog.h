#pragma once

#include "core/io/import/options/import_options.h"
#include "core/io/import/sources/catalog.h"

namespace loupe {

/// Lists a source of any form. Throws InputError, naming it.
[[nodiscard]] Catalog catalogSource(const std::filesystem::path& source, const ImportOptions& options,
                                    const Progress& progress = {});

}  // namespace loupe
