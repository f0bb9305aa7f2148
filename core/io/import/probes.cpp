#include "core/io/import/probes.h"

#include <mutex>

#include <fmt/core.h>

#include "core/base/error_context.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/import/cropping/placement.h"
#include "core/io/import/options/import_options.h"
#include "core/io/import/sources/image_names.h"

namespace loupe {

ProbeList listProbes(std::span<const std::filesystem::path> arguments) {
  ProbeList list;
  for (const std::filesystem::path& argument : arguments) {
    std::error_code error;
    if (std::filesystem::is_regular_file(argument, error)) {
      list.files.push_back(argument);
      continue;
    }
    if (!std::filesystem::is_directory(argument, error)) {
      throw InputError(argument.string() + ": there is no such image or folder");
    }
    const Catalog catalog = catalogFolder(argument);
    list.skipped.insert(list.skipped.end(), catalog.skipped.begin(), catalog.skipped.end());
    const std::size_t before = list.files.size();
    for (const CatalogEntry& entry : catalog.entries) {
      if (hasImageExtension(entry.name) || isImageFile(entry.origin)) {
        list.files.emplace_back(entry.origin);
      } else {
        list.skipped.push_back({entry.origin, std::string(kNotAnImage)});
      }
    }
    if (list.files.size() == before) throw InputError(argument.string() + ": the folder holds no image");
  }
  return list;
}

std::optional<Pose> Probe::poseInPhoto(const Pose& recovered) const {
  if (!crop) return std::nullopt;
  const Point centre = centreOf(photoSize);
  return Pose{centre.x, centre.y} * *crop * recovered;
}

class ProbeLoader::Shared {
 public:
  Shared(std::shared_ptr<const Dataset> gallery, const std::string& eyes)
      : gallery_(std::move(gallery)), size_(gallery_->size()), options_{.eyes = eyes} {
    if (options_.hasEyeFile()) file_.emplace(eyes);
  }

  /// Throws InputError with the bare cause.
  Probe load(const std::filesystem::path& path) {
    const PhotoLoader loader = fileLoader(path);
    const Photo photo = loader(kUsualDetail);
    const Placement placement = withDoubtOf(photo, place(path, photo));
    if (placement.method == CropMethod::Failed) {
      throw InputError(placement.doubt + "; give its eyes with --eyes FILE, or --eyes none if it is a face crop");
    }
    Probe probe{.photoSize = photo.size, .note = placement.doubt.empty() ? "" : path.string() + ": " + placement.doubt};
    if (placement.eyes) probe.crop = cropOf(*placement.eyes, photo.size, framing());
    probe.image = probe.crop ? cutOut(photo, loader, *probe.crop, size_) : resize(photo.pixels, size_);
    return probe;
  }

 private:
  Placement place(const std::filesystem::path& path, const Photo& photo) {
    if (file_) return placeByEyeFile(photo, *file_, file_->match(std::array{absolute(path).string()}).front());
    if (options_.eyes == kFindEyes) return placeFound(findFace(photo));
    if (options_.eyes == kNoEyes || photo.size == size_) return {};

    const ShotVerdict verdict = judgeShot(photo);
    if (verdict.shot == Shot::Photo) return placeFound(verdict.face);
    const double stretch = stretchBetween(photo.size, size_);
    if (verdict.face && gallery_->eyeAligned) {
      // The gallery was cut from photos such as this one, unless this one is framed as those cuts are.
      const double zoom = cropOf(verdict.face->eyes, photo.size, framing()).scale * size_.width / photo.size.width;
      if (verdict.face->certain && (stretch > 1.1 || zoom < 0.8)) return placeFound(verdict.face);
    }
    if (verdict.shot == Shot::Unclear && mayBeUncropped(photo.size)) {
      return stretch > 1.25 ? placeFound({}) : Placement{.doubt = "no face was found, so it is taken as a face crop"};
    }
    return {.doubt = stretch > 1.25
                         ? fmt::format("it is stretched from {} to {}", toString(photo.size), toString(size_))
                         : ""};
  }

  const Eyes& framing() {
    std::call_once(framed_, [this] {
      std::vector<const Image*> crops;
      for (const Face& face : gallery_->faces) crops.push_back(&face.image);
      framing_ = gallery_->eyeAligned ? standardEyes(size_) : framingOf(crops);
    });
    return framing_;
  }

  std::shared_ptr<const Dataset> gallery_;
  Size size_;
  ImportOptions options_;
  std::optional<EyeFile> file_;
  std::once_flag framed_;
  Eyes framing_;
};

ProbeLoader::ProbeLoader(std::shared_ptr<const Dataset> gallery, const std::string& eyes)
    : shared_(std::make_shared<Shared>(std::move(gallery), eyes)) {}

Probe ProbeLoader::load(const std::filesystem::path& file) const {
  return withContext(file, [&] { return shared_->load(file); });
}

}  // namespace loupe
