#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/image/image.h"

namespace loupe {

/// One cropped face at the working size.
struct Face {
  Image image;
  int subject = 0;     ///< An index into Dataset::subjects.
  std::string origin;  ///< Names the face to the user: a path, or a file and a row.
  /// `image` with a margin from its source, at the same scale and about the same centre; empty without a margin.
  Image surround = {};
};

/// Positions in Dataset::faces.
using FaceIndices = std::vector<int>;

/// Labelled faces of one size.
struct Dataset {
  std::string name;
  std::vector<std::string> subjects;  ///< Names. A subset keeps them all, so labels mean the same in both.
  std::vector<Face> faces;
  bool eyeAligned = false;  ///< The faces were cut from photos to standardEyes, so probes from photos are cut alike.
  /// From an importer: of the source's own pixels and labels, and of how they are cropped. A subset has none.
  std::string sourceHash = {};

  [[nodiscard]] Size size() const { return faces.empty() ? Size{} : sizeOf(faces.front().image); }
  [[nodiscard]] Labels labels() const;
  [[nodiscard]] std::vector<Image> images() const;
  [[nodiscard]] Dataset subset(std::span<const int> indices) const;
  /// Other faces of the same subjects.
  [[nodiscard]] Dataset withFaces(std::vector<Face> others) const {
    return {name, subjects, std::move(others), eyeAligned};
  }
};

/// The positions of each label, ascending; a label that does not occur has none.
[[nodiscard]] std::vector<FaceIndices> groupBySubject(const Labels& labels);

/// How many different labels occur.
[[nodiscard]] int countSubjects(const Labels& labels);

/// The groups of two or more faces with identical pixels, in the order of their first face.
[[nodiscard]] std::vector<FaceIndices> findDuplicates(const Dataset& dataset);

/// 16 hexadecimal digits that change with any pixel (at 8 bits), subject name or the order of the faces.
[[nodiscard]] std::string contentHash(const Dataset& dataset);

/// What a project or a manifest knows its dataset by: the sourceHash if there is one, since the last bits of a cropped
/// or resampled face depend on the processor.
[[nodiscard]] std::string savedHash(const Dataset& dataset);

}  // namespace loupe
