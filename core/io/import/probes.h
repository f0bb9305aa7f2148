#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/data/dataset.h"
#include "core/image/pose.h"
#include "core/io/import/sources/catalog.h"

namespace loupe {

struct ProbeList {
  std::vector<std::filesystem::path> files;
  std::vector<Finding> skipped;  ///< Clutter in the folders.
};

/// Each argument in turn: a file, or the images below a folder in natural order.
/// Throws InputError for an argument that does not exist, or a folder without images.
[[nodiscard]] ProbeList listProbes(std::span<const std::filesystem::path> arguments);

/// An outside image, made ready for a model.
struct Probe {
  Image image;  ///< At the model's size.
  Size photoSize;
  /// Where `image` was cut from a photo: its point z is the photo's crop(z), each from its own centre.
  /// Empty for a face crop, which is only resampled.
  std::optional<Pose> crop;
  std::string note;  ///< For the user, when something was assumed; else empty.

  /// A recovered pose in the photo's pixels: (tx, ty) is the face's centre from the photo's top left pixel, and the
  /// scale is photo pixels to one of the working size. Empty for a face crop.
  [[nodiscard]] std::optional<Pose> poseInPhoto(const Pose& recovered) const;
};

/// Loads probes for one model. Copies share their state; load may be called from several threads.
class ProbeLoader {
 public:
  /// `gallery` is the model's; photos are framed as its faces are. `eyes` is as in ImportOptions.
  explicit ProbeLoader(std::shared_ptr<const Dataset> gallery, const std::string& eyes = {});

  /// Throws InputError, naming the file, when it cannot be decoded or a photo's face cannot be found.
  [[nodiscard]] Probe load(const std::filesystem::path& file) const;

 private:
  class Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace loupe
