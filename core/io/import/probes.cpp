#include "core/io/import/probes.h"

#include <fmt/core.h>

#include "core/base/error.h"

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
      if (isImageFile(entry.origin)) {
        list.files.emplace_back(entry.origin);
      } else {
        list.skipped.push_back({entry.origin, "not an image"});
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
  std::shared_ptr<const Dataset> gallery;
};

ProbeLoader::ProbeLoader(std::shared_ptr<const Dataset> gallery, const std::string& /*eyes*/)
    : shared_(std::make_shared<Shared>(Shared{std::move(gallery)})) {}

Probe ProbeLoader::load(const std::filesystem::path& file) const {
  try {
    const Photo photo = fileLoader(file)(kUsualDetail);
    return {resize(photo.pixels, shared_->gallery->size()), photo.size, {}, {}};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace loupe
