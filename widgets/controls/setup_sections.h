#pragma once

#include "widgets/controls/section.h"

namespace loupe {

// The parts of a Setup as rows of a section. Settings that do not apply to the chosen method are hidden.

/// Tx, Ty, r and α, with sliders; see fitPoseSliders.
void addPoseSettings(Section& section);
/// Makes the shifts' sliders suit faces of this size.
void fitPoseSliders(const Section& section, Size size);
void addPerturbationSettings(Section& section);
void addRecoverySettings(Section& section);
/// The method, the sizes of W and W♯, and the method's own settings.
void addSubspaceSettings(Section& section);
/// For keys of parametersOf(ViewOptions).
void addViewSettings(Section& section, const Section::Keys& keys, const Section::Condition& when = {});

[[nodiscard]] Section::Condition whileSubspaceIs(Section::Keys methods);

}  // namespace loupe
