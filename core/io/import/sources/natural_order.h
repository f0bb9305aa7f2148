#pragma once

#include <string_view>

namespace loupe {

/// "s2" before "s10", whatever the letter case and the locale.
[[nodiscard]] bool naturalLess(std::string_view a, std::string_view b);

}  // namespace loupe
