#include "core/io/import/refinement.h"

#include <numeric>

#include "core/io/import/cropping/crop.h"
#include "core/recovery/robust/robust_recovery.h"

namespace loupe {

void refineFoundEyes(std::span<ImportItem> items, const Progress& progress) {
  // Fewer faces say less about what a face looks like than the cascades do.
  constexpr std::size_t kFewestFaces = 10;
  std::vector<ImportItem*> found;
  std::vector<Image> crops;
  for (ImportItem& item : items) {
    if (item.placement.method != CropMethod::Found) continue;
    found.push_back(&item);
    crops.push_back(item.scanned.image);
  }
  if (found.size() < kFewestFaces) return;

  Labels eachItsOwn(found.size());
  std::iota(eachItsOwn.begin(), eachItsOwn.end(), 0);
  const std::vector<Pose> poses = estimateGalleryPoses(crops, eachItsOwn, progress);
  const Eyes framing = standardEyes(kRefinementSize);
  for (std::size_t i = 0; i < found.size(); ++i) {
    std::optional<Eyes>& eyes = found[i]->placement.eyes;
    const Size photo = found[i]->photoSize;
    eyes = eyesOf(cropOf(eyes.value(), photo, framing) * poses[i], photo, framing);
  }
}

}  // namespace loupe
