#pragma once

#include <vector>

#include "core/recovery/robust/face_sampler.h"
#include "core/recovery/robust/subject.h"

namespace loupe::robust {

/// What a Descriptor makes of a face.
struct Description {
  Vector values;   ///< The channels of each cell in turn.
  Vector visible;  ///< For each cell, from 0 to 1.
};

/// Describes an aligned face by the edges, lines and spots in each cell of a grid, and groups the cells into
/// overlapping regions. Pooling over a cell forgives the small displacements of an expression or a turned head.
class Descriptor {
 public:
  explicit Descriptor(const Frame& frame);

  [[nodiscard]] Description describe(const FaceSampler& face, const Pose& pose) const;
  /// Of a gallery image, or of its mirror image.
  [[nodiscard]] Description describe(const Exemplar& exemplar, const Pose& pose, bool mirror) const;

  /// The cells of each region.
  [[nodiscard]] const std::vector<std::vector<Index>>& regions() const { return regions_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] Index length() const { return channels() * grid_.pixels(); }
  /// The number of values in all regions together.
  [[nodiscard]] Index signatureLength() const { return regionLength() * std::ssize(regions_); }
  [[nodiscard]] static Index channels();
  /// The number of values in a region.
  [[nodiscard]] static Index regionLength();

 private:
  [[nodiscard]] std::vector<Image> responsesOf(const Image& logImage) const;

  Frame frame_;
  Size grid_;
  Smoother denoise_;
  Smoother smooth_;
  Smoother surround_;
  Smoother poolDetail_;
  Smoother poolCanvas_;
  std::vector<std::vector<Index>> regions_;
};

}  // namespace loupe::robust
