#pragma once

#include <optional>
#include <span>

#include "core/io/import/cropping/face_finder.h"
#include "core/io/import/sources/catalog.h"

namespace loupe {

/// What a few of a source's images say about all of them.
struct Survey {
  Size usualSize;
  Shot shot = Shot::FaceCrop;  ///< Only judged when asked for.
};

/// Nothing when no entry can be decoded. Images of the `working` size are face crops without being looked at.
[[nodiscard]] std::optional<Survey> surveyImages(std::span<const CatalogEntry> entries, bool judgeShots,
                                                 std::optional<Size> working, const Progress& progress = {});

}  // namespace loupe
