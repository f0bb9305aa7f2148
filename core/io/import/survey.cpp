#include "core/io/import/survey.h"

#include <algorithm>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace loupe {
namespace {

constexpr std::size_t kSampled = 9;

struct Sample {
  Size size;
  Shot shot = Shot::FaceCrop;
};

}  // namespace

std::optional<Survey> surveyImages(std::span<const CatalogEntry> entries, bool judgeShots, std::optional<Size> working,
                                   const Progress& progress) {
  // At random, since an even step could meet the same pose, or the same clutter, in every folder.
  std::vector<std::size_t> order(entries.size());
  std::iota(order.begin(), order.end(), 0);
  Random(0).shuffle(order);

  std::vector<Sample> samples;
  for (std::size_t done = 0; done < order.size() && samples.size() < kSampled;) {
    const std::size_t batch = std::min(kSampled - samples.size(), order.size() - done);
    const auto sample = [&](Index i) -> std::optional<Sample> {
      try {
        const Photo photo = entries[order[done + i]].load(kUsualDetail);
        return Sample{photo.size, judgeShots && photo.size != working ? judgeShot(photo).shot : Shot::FaceCrop};
      } catch (const InputError&) {
        return std::nullopt;  // It is reported when its turn comes.
      }
    };
    for (const auto& taken : parallelMap(static_cast<Index>(batch), progress.silent(), {}, sample)) {
      if (taken) samples.push_back(*taken);
    }
    done += batch;
  }
  if (samples.empty()) return std::nullopt;

  std::ranges::sort(samples, {},
                    [](const Sample& it) { return std::pair(1.0 * it.size.width / it.size.height, it.size.width); });
  const auto photos = std::ranges::count(samples, Shot::Photo, &Sample::shot);
  const auto crops = std::ranges::count(samples, Shot::FaceCrop, &Sample::shot);
  const bool arePhotos = photos > crops && 3 * photos >= std::ssize(samples);
  return Survey{samples[samples.size() / 2].size, arePhotos ? Shot::Photo : crops > 0 ? Shot::FaceCrop : Shot::Unclear};
}

}  // namespace loupe
