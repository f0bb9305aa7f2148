#pragma once

#include "widgets/controls/section.h"

namespace loupe {

// Each fills one section of the Inspect page's panel.

void addPerturbationSettings(Section& section);
void addRecoverySettings(Section& section);
void addSubspaceSettings(Section& section);

}  // namespace loupe
