#pragma once

#include <string>
#include <vector>

#include "core/experiment/tables.h"

namespace loupe {

/// Booktabs tables, in a file that compiles on its own and can also be \input.
[[nodiscard]] std::string toLatex(const std::vector<Table>& tables);

}  // namespace loupe
