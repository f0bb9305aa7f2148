#pragma once

#include <string>
#include <vector>

#include "core/data/dataset.h"
#include "core/io/import/cropping/placement.h"
#include "core/io/import/options/import_options.h"
#include "core/io/import/sources/catalog.h"

namespace loupe {

/// One image of the source that could be decoded, whether or not it is in the dataset.
struct ImportItem {
  CatalogEntry entry;
  Size photoSize;
  std::uint64_t photoHash = 0;  ///< Equal for copies of one photo.
  Placement placement;          ///< Before the user's correction.
  /// As placed; the whole photo where that failed. Empty while the dataset holds these very pixels.
  Face scanned;
  std::string subject = {};  ///< After the user's correction; empty when nothing names it.
  int face = -1;             ///< Its position in the dataset; -1 when it is left out.
};

/// The slow half of an import: every image decoded and cropped, before the naming rule and the user's edits.
struct Scan {
  Catalog catalog;  ///< Its entries have become the items, and its findings include those of decoding.
  std::vector<ImportItem> items;
  Size usualPhotoSize;
  bool searched = false;    ///< Whether every face was looked for.
  bool eyeAligned = false;  ///< See Dataset::eyeAligned.
  Size size;
  /// Where a crop shows the eyes, from its centre, if any image is cropped.
  std::optional<Eyes> framing;
};

/// Throws InputError when no image can be decoded, or the faces would not fit in memory.
[[nodiscard]] Scan scanSource(const std::filesystem::path& source, const ImportOptions& options,
                              const Progress& progress = {});

/// Cuts the faces of an eye-aligned scan again at another working size, without looking for them again.
void resizeScan(Scan& scan, const std::optional<Size>& size, const Progress& progress = {});

/// Where crops show the eyes: standardEyes, or among images that came cropped, where those have them.
[[nodiscard]] Eyes framingOf(const Scan& scan);

/// The item's photo cropped by these eyes, with its surround. Throws InputError with the bare cause.
[[nodiscard]] Face cropFace(const CatalogEntry& entry, const Photo& photo, const Eyes& eyes, const Eyes& framing,
                            Size size);

}  // namespace loupe
