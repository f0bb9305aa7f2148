#include "core/subspace/bags.h"

#include <array>

#include "core/base/parallel.h"
#include "core/data/perturbation.h"
#include "core/image/eyes.h"

namespace loupe {
namespace {

/// The misalignment of a crop that took the eyes to be off by these offsets.
Pose poseOfEyeError(Size size, Point leftOffset, Point rightOffset) {
  const Eyes eyes = standardEyes(size);
  const Eyes mistaken = {{eyes.left.x + leftOffset.x, eyes.left.y + leftOffset.y},
                         {eyes.right.x + rightOffset.x, eyes.right.y + rightOffset.y}};
  return poseBetween(mistaken, eyes);
}

std::vector<Pose> eyeGridPoses(Size size, double step) {
  const std::array<Point, 5> offsets = {{{0, 0}, {step, 0}, {-step, 0}, {0, step}, {0, -step}}};
  std::vector<Pose> poses;
  for (const Point left : offsets) {
    for (const Point right : offsets) poses.push_back(poseOfEyeError(size, left, right));
  }
  poses.front() = {};  // Exactly, without rounding.
  return poses;
}

}  // namespace

Parameters parametersOf(BagOptions& options) {
  return {
      {{"bag-layout", "Instances by",
        "How a face is cropped again: by a random pose, by moving each eye at random, or by moving each eye one step "
        "along an axis, which always gives 25."},
       options.layout,
       {{"pose", "Random pose"}, {"eyes", "Random eye moves"}, {"eye-grid", "Eye grid"}}},
      {{"bag-size", "Bag size R", "Instances in a bag, the face itself included. More cover the poses better."},
       options.size,
       {1, 200}},
      {{"bag-shift", "Bag shift", "How far an instance, or each eye, moves along each axis, at a height of 32 px.",
        "px"},
       options.shift,
       {0, 4, 0.25}},
      {{"bag-angle", "Bag angle", "How far an instance by pose turns either way.", "°"}, options.angle, {0, 45, 1}},
      {{"bag-scale", "Bag scale", "An instance by pose is scaled by 1 plus or minus up to this much."},
       options.scale,
       {0, 0.5, 0.01}},
      {{"bag-seed", "Bag seed", "Another seed draws other instances."}, options.seed, {0, 999'999'999}},
  };
}

std::vector<Pose> bagPoses(const BagOptions& options, Size size, Seed bag) {
  const double shift = options.shift * size.height / 32;
  if (options.layout == BagLayout::EyeGrid) return eyeGridPoses(size, shift);

  constexpr Seed kBagStream = 0xba65;  // Keeps bags independent of whatever else is drawn with the same seed.
  Random random{kBagStream, static_cast<Seed>(options.seed), bag};
  const auto offset = [&] { return Point{random.uniform(-shift, shift), random.uniform(-shift, shift)}; };
  std::vector<Pose> poses(options.size);
  for (Pose& pose : std::span(poses).subspan(1)) {
    if (options.layout == BagLayout::Pose) {
      pose = drawPose({.shift = shift, .scale = options.scale, .angle = options.angle}, random);
    } else {
      const Point left = offset();
      pose = poseOfEyeError(size, left, offset());
    }
  }
  return poses;
}

Bags makeBags(std::span<const Face> faces, const BagOptions& options, const Progress& progress) {
  Bags bags;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const std::vector<Pose> poses = bagPoses(options, sizeOf(faces[i].image), i);
    bags.bagSize = static_cast<int>(poses.size());
    bags.poses.insert(bags.poses.end(), poses.begin(), poses.end());
    bags.labels.insert(bags.labels.end(), poses.size(), faces[i].subject);
  }
  bags.instances = parallelMap(std::ssize(bags.poses), progress.silent(), "",
                               [&](Index i) { return perturb(faces[i / bags.bagSize], {bags.poses[i]}); });
  return bags;
}

}  // namespace loupe
