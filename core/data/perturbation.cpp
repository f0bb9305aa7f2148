#include "core/data/perturbation.h"

#include <algorithm>
#include <cmath>

#include "core/image/warp.h"

namespace loupe {

const std::vector<Choice>& borderFillChoices() {
  static const std::vector<Choice> choices = {
      {"source", "From the photo"}, {"zero", "Black"}, {"replicate", "Repeat edge"}, {"reflect", "Mirror"}};
  return choices;
}

Image perturb(const Face& face, const Perturbation& perturbation) {
  if (perturbation.pose == Pose{}) return occlude(face.image, perturbation.occluder);
  const bool fromSource = perturbation.border == BorderFill::Source && face.surround.size() > 0;
  const Border border = perturbation.border == BorderFill::Zero      ? Border::Zero
                        : perturbation.border == BorderFill::Reflect ? Border::Reflect
                                                                     : Border::Replicate;
  return occlude(applyPose(fromSource ? face.surround : face.image, perturbation.pose, sizeOf(face.image), border),
                 perturbation.occluder);
}

Face misalign(const Face& face, const Pose& pose) {
  Face moved{perturb(face, {pose}), face.subject, face.origin};
  if (face.surround.size() > 0) {
    moved.surround = applyPose(face.surround, pose, sizeOf(face.surround), Border::Replicate);
  }
  return moved;
}

Parameters parametersOf(PerturbationRange& range) {
  return {
      {{"shift", "Shift", "Probes are shifted by up to this much along each axis.", "px"}, range.shift, {0, 64, 0.5}},
      {{"scale", "Scale", "Probes are scaled by 1 plus or minus up to this much."}, range.scale, {0, 0.5, 0.01}},
      {{"angle", "Angle", "Probes are turned by up to this much either way.", "°"}, range.angle, {0, 180, 1}},
      {{"occlusion", "Occlusion", "The share of each probe that a square at a random place covers."},
       range.occlusion,
       {0, 0.9, 0.05}},
      {{"border", "Border", "What a moved probe shows beyond the edge of the original crop."},
       range.border,
       borderFillChoices()},
      {{"fill", "Occluder", "What the occluding square shows."}, range.fill, occluderFillChoices()},
  };
}

Pose drawPose(const PerturbationRange& range, Random& random) {
  const auto within = [&random](double limit) { return random.uniform(-limit, limit); };
  return {within(range.shift), within(range.shift), 1 + within(range.scale), within(range.angle)};
}

Perturbation drawPerturbation(const PerturbationRange& range, Size size, Random& random) {
  Perturbation drawn{drawPose(range, random), range.border};
  const double area = range.occlusion * static_cast<double>(size.pixels());
  const int side = static_cast<int>(std::lround(std::sqrt(area)));
  if (side == 0) return drawn;
  // A square too large for the shorter side becomes a band of the same area.
  const auto otherSide = [area](int given) { return static_cast<int>(std::lround(area / given)); };
  const Size patch = side > size.width    ? Size{size.width, otherSide(size.width)}
                     : side > size.height ? Size{otherSide(size.height), size.height}
                                          : Size{side, side};
  const int left = random.below(size.width - patch.width + 1);
  const int top = random.below(size.height - patch.height + 1);
  drawn.occluder = {rectangleMask(size, left, top, patch), range.fill, random.next()};
  return drawn;
}

}  // namespace loupe
