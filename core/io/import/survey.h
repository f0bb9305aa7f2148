#pragma once

#include <optional>
#include <span>

#include "core/io/import/cropping/placement.h"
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

/// Whether a few of the images mostly show their eyes elsewhere than their rows say, as when the columns or the scale
/// are others than they seem. `rows` has each entry's row, or null.
[[nodiscard]] bool contradictEyeRows(std::span<const CatalogEntry> entries, std::span<const EyeFile::Row* const> rows,
                                     const Progress& progress = {});

}  // namespace loupe
