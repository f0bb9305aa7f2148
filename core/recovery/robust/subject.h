#pragma once

#include <cstdint>
#include <vector>

#include "core/recovery/robust/canvas.h"

namespace loupe::robust {

/// A gallery image at the frame's detail.
struct Exemplar {
  Eigen::Array<std::uint16_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> levels;  ///< Half the size of floats.
  Pose pose;  ///< Its misalignment from its subject's usual crop.

  [[nodiscard]] Image image() const;
};

/// Two frames matter. In a subject's *crop* its images agree with each other and, on average, with the gallery as it
/// was given: results are reported there. In the *common* frame all subjects agree: identities are compared there.
struct Subject {
  std::vector<Exemplar> exemplars;
  Pose offset;  ///< The misalignment of its crop from the common frame.

  [[nodiscard]] Pose commonPoseOf(const Exemplar& exemplar) const { return exemplar.pose * offset; }
};

/// By label; a label without images has no exemplars.
using Subjects = std::vector<Subject>;

/// Adds images to their subjects, unaligned. Throws InputError when they do not fit the frame or the labels.
void addExemplars(Subjects& subjects, const Frame& frame, std::span<const Image> images, const Labels& labels);

/// Visits each subject's offset, then the poses of its exemplars.
template <typename MaybeConstSubjects, typename Visit>
void forEachPose(MaybeConstSubjects& subjects, Visit visit) {
  for (auto& subject : subjects) {
    visit(subject.offset);
    for (auto& exemplar : subject.exemplars) visit(exemplar.pose);
  }
}

/// At most `most` of the items, evenly spread and in their order.
template <typename T>
[[nodiscard]] std::vector<const T*> evenSample(const std::vector<T>& items, Index most) {
  const Index count = std::min(most, std::ssize(items));
  std::vector<const T*> sample(count);
  for (Index i = 0; i < count; ++i) sample[i] = &items[i * std::ssize(items) / count];
  return sample;
}

/// An exemplar with its subject.
struct Member {
  const Subject* subject = nullptr;
  const Exemplar* exemplar = nullptr;

  [[nodiscard]] Pose commonPose() const { return subject->commonPoseOf(*exemplar); }
};

/// Up to about `most` exemplars that stand for the gallery, several from each chosen subject and subject by subject.
/// Learning from these keeps the cost of what faces have in common the same for any gallery.
[[nodiscard]] std::vector<Member> sampleGallery(const Subjects& subjects, Index most);

}  // namespace loupe::robust
