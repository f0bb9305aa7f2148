#include "core/io/import/scan.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <fmt/core.h>

#include "core/base/fingerprint.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/import/options/import_limits.h"
#include "core/io/import/refinement.h"
#include "core/io/import/source_catalog.h"
#include "core/io/import/survey.h"

namespace loupe {
namespace {

constexpr int kUsualHeight = 32;

Size workingSizeOf(const Scan& scan, const std::optional<Size>& asked) {
  if (asked) return *asked;
  if (scan.eyeAligned) return {kUsualHeight, kUsualHeight};
  const Size photo = scan.usualPhotoSize;
  const int height = std::clamp(photo.height, kMinWorkingSide, kUsualHeight);
  return {static_cast<int>(std::clamp<long>(std::lround(1.0 * height * photo.width / photo.height), kMinWorkingSide,
                                            kMaxWorkingSide)),
          height};
}

void checkFacesFit(const Scan& scan, std::size_t count) {
  const Index pixels = scan.size.pixels() + (scan.eyeAligned ? surroundSize(scan.size).pixels() : 0);
  requireMemory(1.0 * count * pixels * sizeof(float), fmt::format("holding {} faces at {}", count, toString(scan.size)),
                "choose a smaller size");
}

/// Decides for each photo where its face is.
class Placer {
 public:
  Placer(Scan& scan, const ImportOptions& options, const Progress& progress) : scan_(scan), eyes_(options.eyes) {
    if (!options.hasEyeFile()) return;
    std::vector<std::string> origins;
    for (const CatalogEntry& entry : scan.catalog.entries) origins.push_back(std::filesystem::absolute(entry.origin));
    const EyeFile& file = file_.emplace(eyes_);
    rows_ = file.match(origins);
    const auto matched = std::ranges::count_if(rows_, [](const EyeFile::Row* row) { return row != nullptr; });
    if (matched == 0) {
      throw InputError(
          fmt::format(R"({}: no row names one of the images; it has names such as "{}", and they such as "{}")", eyes_,
                      file.rows().front().name, scan.catalog.entries.back().name));
    }
    std::ranges::copy(file.problems(), std::back_inserter(scan.catalog.warnings));
    if (contradictEyeRows(scan.catalog.entries, rows_, progress)) {
      scan.catalog.warnings.push_back({eyes_,
                                       "a sample of the images shows the eyes elsewhere; the columns must be x1 y1 x2 "
                                       "y2, in pixels from the top left of the upright image"});
    }
    if (matched < std::ssize(file.rows())) {
      scan.catalog.notes.push_back(
          fmt::format("The eye file has {} rows, and {} are used.", file.rows().size(), matched));
    }
  }

  [[nodiscard]] Placement place(Index i, const CatalogEntry& entry, const Photo& photo) const {
    if (file_) return placeByEyeFile(photo, *file_, rows_[i]);
    if (scan_.searched) return placeFound(findFace(photo));
    if (entry.knownEyes) return {CropMethod::Given, entry.knownEyes};

    const Size usual = scan_.usualPhotoSize;
    const bool stretched = stretchBetween(photo.size, usual) > 1.25;
    if (eyes_.empty() && (stretched || photo.size.pixels() > std::max<Index>(2 * usual.pixels(), 128 * 128))) {
      if (const ShotVerdict verdict = judgeShot(photo); verdict.shot == Shot::Photo) {
        return {CropMethod::Found, verdict.face->eyes, "an uncropped photo among face crops; it was cropped to match"};
      }
    }
    return {.doubt = stretched ? fmt::format("it is {} and others are {}, so it is stretched", toString(photo.size),
                                             toString(usual))
                               : ""};
  }

 private:
  const Scan& scan_;
  std::string eyes_;
  std::optional<EyeFile> file_;
  std::vector<const EyeFile::Row*> rows_;
};

void cutFace(ImportItem& item, const Photo& photo, const Scan& scan) {
  if (item.placement.eyes && scan.framing) {
    item.scanned = cropFace(item.entry, photo, *item.placement.eyes, *scan.framing, scan.size);
  } else {
    item.scanned = {resize(photo.pixels, scan.size)};
  }
}

/// Loads the chosen items again and cuts them as they are placed now.
void cutAgain(Scan& scan, const Progress& progress, const std::function<bool(const ImportItem&)>& chosen) {
  parallelFor(std::ssize(scan.items), progress, "Cropping", [&](Index i) {
    ImportItem& item = scan.items[i];
    try {
      if (chosen(item)) cutFace(item, item.entry.load(kUsualDetail), scan);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: has changed since it was first read: {}", item.entry.origin, error.what()));
    }
  });
}

bool hasEyes(const ImportItem& item) { return item.placement.eyes.has_value(); }

/// Photos among face crops can be cut only once the crops have shown how they are framed.
void cutStrayPhotos(Scan& scan, const Progress& progress) {
  if (scan.framing || std::ranges::none_of(scan.items, hasEyes)) return;
  scan.framing = framingOf(scan);
  cutAgain(scan, progress, hasEyes);
}

/// An eye file may mark copies of one photo differently. Cropped alike, they stay identical, so they are reported as
/// duplicates and never fall on both sides of a split.
void cropCopiesAlike(Scan& scan) {
  std::unordered_map<std::uint64_t, const ImportItem*> firsts;
  for (ImportItem& item : scan.items) {
    if (!hasEyes(item)) continue;
    const ImportItem& first = *firsts.try_emplace(item.photoHash, &item).first->second;
    if (first.placement.eyes == item.placement.eyes || !sameFace(*first.placement.eyes, *item.placement.eyes)) continue;
    item.placement.eyes = first.placement.eyes;
    item.scanned = first.scanned;
  }
}

void setSize(Scan& scan, const std::optional<Size>& asked) {
  scan.size = workingSizeOf(scan, asked);
  scan.framing = scan.eyeAligned ? std::optional(standardEyes(scan.size)) : std::nullopt;
  checkFacesFit(scan, scan.catalog.entries.size() + scan.items.size());
}

/// Whether to crop, and the working size.
void plan(Scan& scan, const std::filesystem::path& source, const ImportOptions& options, const Progress& progress) {
  Catalog& catalog = scan.catalog;
  const bool eyesKnown = !catalog.entries.empty() && catalog.entries.front().knownEyes;
  const auto survey = surveyImages(catalog.entries, options.eyes.empty() && !eyesKnown, options.size, progress);
  const Survey found = survey.value_or(Survey{{kUsualHeight, kUsualHeight}});
  scan.usualPhotoSize = found.usualSize;
  scan.searched = found.shot == Shot::Photo || options.eyes == kFindEyes;
  scan.eyeAligned = scan.searched || eyesKnown || options.hasEyeFile();
  if (found.shot == Shot::Photo) {
    catalog.notes.emplace_back(
        "These are uncropped photos, so their faces were found and cropped; --eyes none keeps them whole.");
  } else if (found.shot == Shot::Unclear && mayBeUncropped(found.usualSize)) {
    catalog.warnings.push_back({source,
                                "no face was found in a sample of the images, so they are taken as face crops; "
                                "if they are not, crop them with --eyes FILE"});
  }
  setSize(scan, options.size);
}

void readItems(Scan& scan, const ImportOptions& options, const Progress& progress) {
  std::vector<CatalogEntry>& entries = scan.catalog.entries;
  if (entries.empty()) return;
  const Placer placer(scan, options, progress);
  std::vector<std::string> failures(entries.size());
  scan.items = parallelMap(std::ssize(entries), progress, "Reading images", [&](Index i) {
    ImportItem item{std::move(entries[i])};
    try {
      const Photo photo = item.entry.load(kUsualDetail);
      item.placement = withDoubtOf(photo, placer.place(i, item.entry, photo));
      cutFace(item, photo, scan);
      item.photoSize = photo.size;
      item.photoHash = Fingerprint().addGreys({photo.pixels.data(), photo.pixels.data() + photo.pixels.size()}).value();
    } catch (const InputError& error) {
      failures[i] = error.what();
    }
    return item;
  });
  for (std::size_t i = 0; i < failures.size(); ++i) {
    if (!failures[i].empty()) scan.catalog.skipped.push_back({scan.items[i].entry.origin, failures[i]});
  }
  std::erase_if(scan.items, [](const ImportItem& item) { return item.photoSize == Size{}; });
  entries = {};
}

}  // namespace

Scan scanSource(const std::filesystem::path& source, const ImportOptions& options, const Progress& progress) {
  Scan scan{catalogSource(source, options, progress.part(0, 0.1))};
  plan(scan, source, options, progress);
  if (scan.searched && options.refineCrops) {
    setSize(scan, kRefinementSize);
    readItems(scan, options, progress.part(0.1, 0.7));
    refineFoundEyes(scan.items, progress.part(0.7, 0.8));
    resizeScan(scan, options.size, progress.part(0.8, 1));
  } else {
    readItems(scan, options, progress.part(0.1, 1));
    cutStrayPhotos(scan, progress.silent());
  }
  cropCopiesAlike(scan);
  return scan;
}

void resizeScan(Scan& scan, const std::optional<Size>& size, const Progress& progress) {
  setSize(scan, size);
  cutAgain(scan, progress, [](const ImportItem&) { return true; });
}

Eyes framingOf(const Scan& scan) {
  if (scan.framing) return *scan.framing;
  std::vector<const Image*> crops;
  for (const ImportItem& item : scan.items) {
    if (!hasEyes(item)) crops.push_back(&item.scanned.image);
  }
  return crops.empty() ? standardEyes(scan.size) : framingOf(crops);
}

Face cropFace(const CatalogEntry& entry, const Photo& photo, const Eyes& eyes, const Eyes& framing, Size size) {
  Image surround = cutOut(photo, entry.load, cropOf(eyes, photo.size, framing), surroundSize(size));
  return {.image = middleOf(surround, size), .surround = std::move(surround)};
}

}  // namespace loupe
