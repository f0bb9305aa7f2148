#pragma once

class QStyle;

namespace loupe {

/// Fusion, with flat tool buttons, and with check boxes that show on a dark background.
[[nodiscard]] QStyle* makeFlatStyle();

}  // namespace loupe
