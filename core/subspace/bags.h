#pragma once

#include <span>
#include <vector>

#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/data/dataset.h"
#include "core/image/pose.h"

namespace loupe {

enum class BagLayout {
  Pose,     ///< Random shift, turn and scale.
  Eyes,     ///< Each eye moved at random (Li et al.).
  EyeGrid,  ///< Each eye stays or moves one step along an axis: always 25 instances (Shan et al.).
};

/// How a face becomes a bag of differently cropped instances. Distances are pixels at a height of 32.
struct BagOptions {
  BagLayout layout = BagLayout::Pose;
  int size = 25;
  double shift = 2;  ///< Of the crop, or of each eye.
  double angle = 8;
  double scale = 0.08;
  int seed = 0;

  bool operator==(const BagOptions&) const = default;
};
[[nodiscard]] Parameters parametersOf(BagOptions& options);

/// The pose applied to make each instance of bag number `bag`; the first is the identity.
[[nodiscard]] std::vector<Pose> bagPoses(const BagOptions& options, Size size, Seed bag);

/// Bags of equal size, one after the other: instance i belongs to bag i / bagSize.
struct Bags {
  int bagSize = 1;
  std::vector<Pose> poses;  ///< Applied to the bag's face.
  std::vector<Image> instances;
  Labels labels;
};

/// A bag of each face, cut from its surround where it has one.
[[nodiscard]] Bags makeBags(std::span<const Face> faces, const BagOptions& options, const Progress& progress = {});

}  // namespace loupe
