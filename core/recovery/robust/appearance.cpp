#include "core/recovery/robust/appearance.h"

#include "core/base/parallel.h"

namespace loupe::robust {
namespace {

constexpr int kAppearanceSamples = 300;
constexpr int kAppearanceDirections = 24;
constexpr int kOwnAppearances = 16;
constexpr float kSharedAppearance = 0.5F;
constexpr float kContrastSpread = 0.6F;
constexpr float kBrightnessSpread = 0.1F;
// For each pixel: finer pixels are no more independent, so the prior must grow with their number.
constexpr float kAppearanceRidge = 4e-5F;

Image inCrop(const Frame& frame, const Exemplar& exemplar) {
  return Sampler(exemplar.image())(frame.rescale(exemplar.pose, frame.detail)).pixels;
}

}  // namespace

LinearModel learnAppearance(const Frame& frame, const Subjects& subjects) {
  const std::vector<Member> members = sampleGallery(subjects, kAppearanceSamples);
  Matrix faces(frame.detail.pixels(), 2 * std::ssize(members));
  parallelFor(std::ssize(members), [&](Index i) {
    const Image face = inCrop(frame, *members[i].exemplar);
    faces.col(2 * i) = asVector(face);
    faces.col(2 * i + 1) = asVector(mirrored(face));
  });
  return learnLinearModel(std::move(faces), kAppearanceDirections);
}

LinearModel appearanceOf(const Frame& frame, const Subject& subject, const LinearModel& everyone) {
  const auto exemplars = evenSample(subject.exemplars, kOwnAppearances);
  Matrix own(frame.detail.pixels(), std::ssize(exemplars));
  for (Index i = 0; i < own.cols(); ++i) own.col(i) = asVector(inCrop(frame, *exemplars[i]));
  return specialise(everyone, own, kSharedAppearance);
}

LinearModel onCanvas(const Frame& frame, const LinearModel& appearance) {
  const auto shrink = [&](const Eigen::Ref<const Vector>& pixels) -> Vector {
    return asVector(resize(toImage(pixels, frame.detail), frame.canvas));
  };
  LinearModel small{shrink(appearance.mean), Matrix(frame.canvas.pixels(), appearance.basis.cols())};
  for (Index i = 0; i < small.basis.cols(); ++i) small.basis.col(i) = shrink(appearance.basis.col(i));
  return small;
}

Image reconstruct(const LinearModel& appearance, const Image& face, const Image& weights) {
  Matrix basis(face.size(), appearance.basis.cols() + 2);
  basis << appearance.basis, kContrastSpread * appearance.mean, Vector::Constant(face.size(), kBrightnessSpread);
  const Vector ridge = Vector::Constant(basis.cols(), kAppearanceRidge * face.size());
  const Vector coefficients = fitCoefficients(basis, asVector(face) - appearance.mean, asVector(weights), ridge);
  return toImage(appearance.mean + basis * coefficients, sizeOf(face)).max(0).min(1);
}

}  // namespace loupe::robust
