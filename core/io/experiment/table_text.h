#pragma once

#include <string>

#include "core/experiment/tables.h"

namespace loupe {

/// Markdown whose columns line up in a terminal.
[[nodiscard]] std::string toMarkdown(const Table& table);

[[nodiscard]] std::string toHtml(const Table& table);

/// Plain text as it must be written in HTML.
[[nodiscard]] std::string escapeHtml(const std::string& text);

}  // namespace loupe
