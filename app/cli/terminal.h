#pragma once

#include <string>
#include <string_view>

#include "core/base/progress.h"

namespace loupe::cli {

/// Where the descriptions start in --help.
inline constexpr int kHelpColumn = 32;

/// Writes a result to standard output. Throws InputError if that fails, as on a full disk.
void print(std::string_view text);

/// Writes a line to standard error, in place of the progress line.
void tell(std::string_view message);

/// Shows one line of progress on standard error if that is a terminal.
[[nodiscard]] Progress terminalProgress(std::stop_token stop = {});

/// Breaks a description into lines that fit beside its flag in --help.
[[nodiscard]] std::string wrapHelp(std::string_view text);

}  // namespace loupe::cli
