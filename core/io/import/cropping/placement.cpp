#include "core/io/import/cropping/placement.h"

#include <cmath>

#include <fmt/core.h>

namespace loupe {

bool sameFace(const Eyes& a, const Eyes& b) {
  const auto near = [&a](Point p, Point q) { return std::hypot(p.x - q.x, p.y - q.y) < 0.22 * distanceOf(a); };
  return near(a.left, b.left) && near(a.right, b.right);
}

Placement withDoubtOf(const Photo& photo, Placement placement) {
  if (!photo.doubt.empty()) placement.doubt.insert(0, photo.doubt + (placement.doubt.empty() ? "" : "; "));
  return placement;
}

Placement placeFound(const std::optional<FoundFace>& face) {
  if (!face) return {CropMethod::Failed, {}, "no face was found"};
  return {CropMethod::Found, face->eyes,
          !face->certain ? "what was cropped may not be a face"
          : !face->alone ? "it shows several faces; the largest was cropped"
                         : ""};
}

Placement placeByEyeFile(const Photo& photo, const EyeFile& file, const EyeFile::Row* row) {
  const std::string doubt = row != nullptr ? file.doubtAbout(*row, photo.size) : "";
  if (row != nullptr && doubt.empty()) return {CropMethod::Given, row->eyes};
  const std::optional<FoundFace> face = findFace(photo);
  if (row != nullptr && face && sameFace(face->eyes, row->eyes)) return {CropMethod::Given, row->eyes};

  Placement placement = placeFound(face);
  placement.doubt = fmt::format(
      "{}; {}",
      row != nullptr ? fmt::format("implausible eye positions in line {} of the eye file: {}", row->line, doubt)
                     : "no single row of the eye file names it",
      placement.doubt.empty() ? "the face was found automatically instead" : placement.doubt);
  return placement;
}

}  // namespace loupe
