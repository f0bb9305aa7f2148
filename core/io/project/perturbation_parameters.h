#pragma once

#include <string>
#include <string_view>

#include "core/data/perturbation.h"

namespace loupe {

/// The pose, the border and the occluder's fill.
[[nodiscard]] Parameters parametersOf(Perturbation& perturbation);

/// The size, then the lengths of the runs of free and covered pixels in turn, row by row: "4x2:1,2,5".
/// Empty for no mask.
[[nodiscard]] std::string maskText(const Mask& mask);
/// Reads maskText, or the words "sunglasses" and "scarf". Throws InputError.
[[nodiscard]] Mask parseMask(std::string_view text);

}  // namespace loupe
