#pragma once

#include "core/io/import/scan.h"

namespace loupe {

/// The size at which crops are refined, whatever the working size, so that this does not change where the eyes are.
inline constexpr Size kRefinementSize{32, 32};

/// Moves the eyes that were found so that the faces, which are cut at kRefinementSize, align with each other. They must
/// be cut again afterwards. Labels play no part, so none reaches a probe's crop.
void refineFoundEyes(std::span<ImportItem> items, const Progress& progress = {});

}  // namespace loupe
