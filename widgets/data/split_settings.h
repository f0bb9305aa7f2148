#pragma once

#include "widgets/controls/section.h"

namespace loupe {

/// The controls of Setup::split, each shown while it applies.
void addSplitSettings(Session& session, Section& section);

}  // namespace loupe
