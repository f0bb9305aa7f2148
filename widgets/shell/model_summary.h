#pragma once

class QWidget;

namespace loupe {

class Session;

/// For the status bar: what the model in use was trained on, and the settings that the data could not honour.
[[nodiscard]] QWidget* makeModelSummary(Session& session);

}  // namespace loupe
