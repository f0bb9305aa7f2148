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

/// What `look(entry's position, its photo)` gives for a few of the chosen entries that can be decoded.
template <typename Look>
auto lookAtSome(std::span<const CatalogEntry> entries, std::vector<std::size_t> chosen, const Progress& progress,
                Look look) {
  using Result = std::invoke_result_t<Look, std::size_t, Photo>;
  // At random, since an even step could meet the same pose, or the same clutter, in every folder.
  Random(0).shuffle(chosen);
  std::vector<Result> results;
  for (std::size_t done = 0; done < chosen.size() && results.size() < kSampled;) {
    const std::size_t batch = std::min(kSampled - results.size(), chosen.size() - done);
    const auto lookAtOne = [&](Index i) -> std::optional<Result> {
      try {
        return look(chosen[done + i], entries[chosen[done + i]].load(kUsualDetail));
      } catch (const InputError&) {
        return std::nullopt;  // It is reported when its turn comes.
      }
    };
    for (const auto& result : parallelMap(static_cast<Index>(batch), progress.silent(), {}, lookAtOne)) {
      if (result) results.push_back(*result);
    }
    done += batch;
  }
  return results;
}

}  // namespace

bool contradictEyeRows(std::span<const CatalogEntry> entries, std::span<const EyeFile::Row* const> rows,
                       const Progress& progress) {
  enum class Evidence { None, For, Against };
  std::vector<std::size_t> marked;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i] != nullptr) marked.push_back(i);
  }
  const auto evidence = lookAtSome(entries, std::move(marked), progress, [rows](std::size_t i, const Photo& photo) {
    const std::optional<FoundFace> face = judgeShot(photo).face;
    if (!face || !face->certain || !face->eyesSeen || !face->alone) return Evidence::None;
    return sameFace(face->eyes, rows[i]->eyes) ? Evidence::For : Evidence::Against;
  });
  return std::ranges::count(evidence, Evidence::Against) > 1 + 2 * std::ranges::count(evidence, Evidence::For);
}

std::optional<Survey> surveyImages(std::span<const CatalogEntry> entries, bool judgeShots, std::optional<Size> working,
                                   const Progress& progress) {
  std::vector<std::size_t> all(entries.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<Sample> samples = lookAtSome(entries, std::move(all), progress, [&](std::size_t, const Photo& photo) {
    return Sample{photo.size, judgeShots && photo.size != working ? judgeShot(photo).shot : Shot::FaceCrop};
  });
  if (samples.empty()) return std::nullopt;

  std::ranges::sort(samples, {},
                    [](const Sample& it) { return std::pair(1.0 * it.size.width / it.size.height, it.size.width); });
  const auto photos = std::ranges::count(samples, Shot::Photo, &Sample::shot);
  const auto crops = std::ranges::count(samples, Shot::FaceCrop, &Sample::shot);
  const bool arePhotos = photos > crops && 3 * photos >= std::ssize(samples);
  return Survey{samples[samples.size() / 2].size, arePhotos ? Shot::Photo : crops > 0 ? Shot::FaceCrop : Shot::Unclear};
}

}  // namespace loupe
