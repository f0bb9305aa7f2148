#pragma once

#include "core/io/import/import.h"

namespace loupe {

/// How the warning about a subject with one image starts. Those come last in a report, as they may be thousands.
inline constexpr std::string_view kOnlyImage = "the only image of subject ";

/// Adds to the report what is odd about the dataset as a whole: duplicates, one image under two labels, blank images,
/// subjects with one image or nearly the same name, and corrections that have lost their image.
void review(ImportResult& result);

/// Such as "400 images of 40 subjects (10 each) at 26x32".
[[nodiscard]] std::string describeContents(const Dataset& dataset);

}  // namespace loupe
