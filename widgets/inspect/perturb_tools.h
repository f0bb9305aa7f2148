#pragma once

#include <QWidget>

namespace loupe {

class ProbeView;
class Session;

/// The row of buttons that choose what dragging the probe does, disguise it, randomise it, and clear it.
[[nodiscard]] QWidget* makePerturbTools(Session& session, ProbeView& probe);

}  // namespace loupe
