#pragma once

#include "core/base/progress.h"
#include "core/recovery/robust/pose_refinement.h"
#include "core/recovery/robust/subject.h"

namespace loupe::robust {

/// Aligns a gallery to itself, and models the gradient fields of its faces.
class GalleryAligner {
 public:
  explicit GalleryAligner(const Frame& frame) : frame_(frame), refiner_(frame.canvas) {}

  [[nodiscard]] const PoseRefiner& refiner() const { return refiner_; }

  /// Any face in the common frame.
  [[nodiscard]] LinearModel learnFields(const Subjects& subjects) const;
  /// The filters of searchPoses.
  [[nodiscard]] Matrix learnFilters(const Subjects& subjects) const;
  /// One subject in the common frame.
  [[nodiscard]] LinearModel fieldsOf(const Subject& subject, const LinearModel& everyone) const;

  /// For crops that may be far off: searches for each exemplar's pose against the average face.
  void alignRoughly(Subjects& subjects, const Progress& progress) const;
  /// Refines every exemplar's pose and every subject's offset.
  void align(Subjects& subjects, const Progress& progress) const;
  /// The same for one subject, when the others are aligned already.
  void align(Subject& subject, const LinearModel& everyone) const;

 private:
  [[nodiscard]] LinearModel stiffened(const LinearModel& model) const;
  [[nodiscard]] View viewOf(const Subject& subject, const Exemplar& exemplar) const;
  [[nodiscard]] Vector fieldOf(const View& view) const;
  [[nodiscard]] std::vector<View> sampleViews(const Subjects& subjects) const;
  void alignExemplars(Subject& subject, const LinearModel& everyone) const;
  void alignOffset(Subject& subject, const LinearModel& everyone) const;

  Frame frame_;
  PoseRefiner refiner_;
};

}  // namespace loupe::robust
