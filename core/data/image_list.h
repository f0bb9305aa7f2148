#pragma once

#include <span>
#include <vector>

#include "core/data/dataset.h"

namespace loupe {

/// Images wherever they lie, without a copy of them.
class ImageList {
 public:
  ImageList(const std::vector<Image>& images) : ImageList(std::span(images)) {}
  ImageList(std::span<const Image> images) {
    for (const Image& image : images) images_.push_back(&image);
  }
  ImageList(const Dataset& dataset) {
    for (const Face& face : dataset.faces) images_.push_back(&face.image);
  }

  [[nodiscard]] Index size() const { return std::ssize(images_); }
  [[nodiscard]] const Image& operator[](Index i) const { return *images_[i]; }

 private:
  std::vector<const Image*> images_;
};

}  // namespace loupe
