#pragma once

#include <string_view>

namespace loupe {

/// The release, such as "1.2.3".
[[nodiscard]] std::string_view version();

}  // namespace loupe
