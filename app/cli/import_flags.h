#pragma once

#include <string>

#include "app/cli/commands.h"
#include "core/io/import/import.h"

namespace loupe::cli {

/// --size, --stored-size, --eyes and the like. `options` must outlive the parsing.
void addImportFlags(CLI::App& command, ImportOptions& options);

/// --eyes alone, for commands that take probes.
void addEyesFlag(CLI::App& command, std::string& eyes);

/// Imports with progress on the terminal, and tells the user what was skipped, flagged or decided:
/// at most `mostLines` of each.
[[nodiscard]] ImportResult importAndReport(const std::string& source, const ImportOptions& options,
                                           std::size_t mostLines = 20);

}  // namespace loupe::cli
