#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/image/eyes.h"
#include "core/io/parameter_json.h"

namespace loupe {

/// In place of an eye file: find the face and eyes in every image.
inline constexpr std::string_view kFindEyes = "auto";
/// In place of an eye file: every image is already a face crop.
inline constexpr std::string_view kNoEyes = "none";

/// The user's corrections, by ImportItem::name. The source is never changed.
struct ImportEdits {
  std::map<std::string, Eyes> crops;  ///< In the upright photo's pixels, from its top left.
  std::map<std::string, std::string> labels;
  std::set<std::string> excluded;

  [[nodiscard]] bool corrects(const std::string& name) const {
    return crops.contains(name) || labels.contains(name) || excluded.contains(name);
  }
  bool operator==(const ImportEdits&) const = default;
};

struct ImportOptions {
  std::optional<Size> size;        ///< The working size; by default 32 px high, in the faces' proportions.
  std::optional<Size> storedSize;  ///< Of the images in a matrix file, where it is not evident.
  int runLength = 0;  ///< Labels a matrix file: so many images in a row are one subject. 0 for its own labels.
  /// An eye file, kFindEyes or kNoEyes. When empty, photos are cropped automatically and face crops are kept whole.
  std::string eyes = {};
  bool refineCrops = true;  ///< Aligns automatic crops to each other by robust recovery.
  /// A regular expression over an image's path in the source, whose first group is the subject; empty to infer it.
  std::string naming = {};
  ImportEdits edits = {};

  [[nodiscard]] bool hasEyeFile() const { return !eyes.empty() && eyes != kFindEyes && eyes != kNoEyes; }
  bool operator==(const ImportOptions&) const = default;
};

/// An object of what differs from the defaults. Its keys are the import flags, and "crops", "labels" and "excluded".
[[nodiscard]] Json toJson(const ImportOptions& options);
/// Throws InputError, naming the key and what it allows.
[[nodiscard]] ImportOptions importOptionsFromJson(const Json& object);

/// The flags of faceloupe-cli that give these options, such as "--size=28x32". The edits are JSON in --corrections.
[[nodiscard]] std::vector<std::string> importFlagsOf(const ImportOptions& options);

}  // namespace loupe
