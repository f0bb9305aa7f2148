#include "core/recovery/robust/gallery_alignment.h"

#include <algorithm>
#include <cmath>

#include "core/base/parallel.h"
#include "core/recovery/robust/pose_search.h"

namespace loupe::robust {
namespace {

constexpr int kFieldSamples = 300;
constexpr int kFieldDirections = 15;
constexpr int kOwnFields = 10;
constexpr float kSharedFields = 0.35F;
constexpr int kGalleryIterations = 4;
constexpr int kOffsetRounds = 4;
constexpr int kOffsetIterations = 5;
constexpr int kOffsetDirections = 4;
constexpr int kExemplarRounds = 2;
constexpr int kRoughRounds = 3;
constexpr int kRoughHypotheses = 2;
constexpr PoseRange kRoughRange{.shift = 4, .angle = 14, .scale = 1.12};
constexpr std::string_view kAligningStage = "Aligning the gallery";

/// Good for poses near each other.
Pose meanPose(const std::vector<Pose>& poses) {
  Eigen::Vector4d sum = Eigen::Vector4d::Zero();
  for (const Pose& pose : poses) sum += Eigen::Vector4d(pose.tx, pose.ty, std::log(pose.scale), pose.angle);
  sum /= std::max<double>(1, poses.size());
  return {sum[0], sum[1], std::exp(sum[2]), sum[3]};
}

/// Moves what a subject's exemplars' poses share into its offset.
void centreExemplars(Subject& subject) {
  std::vector<Pose> poses;
  for (const Exemplar& exemplar : subject.exemplars) poses.push_back(exemplar.pose);
  const Pose mean = meanPose(poses);
  for (Exemplar& exemplar : subject.exemplars) exemplar.pose = exemplar.pose * mean.inverse();
  subject.offset = mean * subject.offset;
}

/// Keeps the common frame from drifting away from the gallery's average crop.
void centreOffsets(Subjects& subjects) {
  std::vector<Pose> offsets;
  for (const Subject& subject : subjects) {
    if (!subject.exemplars.empty()) offsets.push_back(subject.offset);
  }
  const Pose correction = meanPose(offsets).inverse();
  for (Subject& subject : subjects) subject.offset = subject.offset * correction;
}

}  // namespace

/// A model learnt from misaligned faces has learnt their misalignment, and would explain it instead of undoing it.
LinearModel GalleryAligner::stiffened(const LinearModel& model) const {
  return refiner_.withoutMotion(
      {model.mean, model.basis.leftCols(std::min<Index>(kOffsetDirections, model.basis.cols()))});
}

View GalleryAligner::viewOf(const Subject& subject, const Exemplar& exemplar) const {
  return FaceSampler(frame_, resize(exemplar.image(), frame_.canvas)).at(subject.commonPoseOf(exemplar));
}

Vector GalleryAligner::fieldOf(const View& view) const { return refiner_.fieldOf(view.pixels).stacked(); }

/// Each followed by its mirror image, which is as good a face.
std::vector<View> GalleryAligner::sampleViews(const Subjects& subjects) const {
  const std::vector<Member> members = sampleGallery(subjects, kFieldSamples);
  std::vector<View> views(2 * members.size());
  parallelFor(std::ssize(members), [&](Index i) {
    const View& view = views[2 * i] = viewOf(*members[i].subject, *members[i].exemplar);
    views[2 * i + 1] = {mirrored(view.pixels), mirrored(view.inside)};
  });
  return views;
}

LinearModel GalleryAligner::learnFields(const Subjects& subjects) const {
  const std::vector<View> views = sampleViews(subjects);
  Matrix fields(2 * frame_.canvas.pixels(), std::ssize(views));
  parallelFor(fields.cols(), [&](Index i) { fields.col(i) = fieldOf(views[i]); });
  return learnLinearModel(std::move(fields), kFieldDirections);
}

Matrix GalleryAligner::learnFilters(const Subjects& subjects) const {
  return learnSearchFilters(sampleViews(subjects));
}

LinearModel GalleryAligner::fieldsOf(const Subject& subject, const LinearModel& everyone) const {
  const auto exemplars = evenSample(subject.exemplars, kOwnFields);
  Matrix own(everyone.mean.size(), std::ssize(exemplars));
  for (Index i = 0; i < own.cols(); ++i) own.col(i) = fieldOf(viewOf(subject, *exemplars[i]));
  return specialise(everyone, own, kSharedFields);
}

/// Aligns each exemplar to the subject's others in turn.
void GalleryAligner::alignExemplars(Subject& subject, const LinearModel& everyone) const {
  if (subject.exemplars.size() < 2) return;
  const auto references = evenSample(subject.exemplars, kOwnFields);
  Matrix fields(everyone.mean.size(), std::ssize(references));
  for (Index i = 0; i < fields.cols(); ++i) fields.col(i) = fieldOf(viewOf(subject, *references[i]));

  for (Exemplar& exemplar : subject.exemplars) {
    const Index own = std::ranges::find(references, &exemplar) - references.begin();
    std::vector<Index> others;
    for (Index i = 0; i < fields.cols(); ++i) {
      if (i != own) others.push_back(i);
    }
    const FaceSampler face(frame_, exemplar.image());
    const LinearModel model = specialise(everyone, fields(Eigen::all, others), kSharedFields);
    const Pose pose = refiner_.refine(face, model, subject.commonPoseOf(exemplar), kGalleryIterations).pose;
    exemplar.pose = pose * subject.offset.inverse();
    if (own < fields.cols()) fields.col(own) = fieldOf(face.at(pose));
  }
  centreExemplars(subject);
}

/// Aligns the subject's mean image, in which lighting and expression have largely cancelled, to the average face.
void GalleryAligner::alignOffset(Subject& subject, const LinearModel& everyone) const {
  if (subject.exemplars.empty()) return;
  const auto exemplars = evenSample(subject.exemplars, kOwnFields);
  Image sum = Image::Zero(frame_.canvas.height, frame_.canvas.width);
  for (const Exemplar* exemplar : exemplars) sum += viewOf({}, *exemplar).pixels;
  const FaceSampler mean(frame_, (sum / exemplars.size()).exp());
  subject.offset = refiner_.refine(mean, everyone, subject.offset, kOffsetIterations).pose;
}

void GalleryAligner::align(Subject& subject, const LinearModel& everyone) const {
  const LinearModel stiff = stiffened(everyone);
  alignExemplars(subject, stiff);
  alignOffset(subject, stiff);
}

void GalleryAligner::align(Subjects& subjects, const Progress& progress) const {
  for (int round = 0; round < kOffsetRounds; ++round) {
    const LinearModel everyone = stiffened(learnFields(subjects));
    const Progress part = progress.part(1.0 * round / kOffsetRounds, (round + 1.0) / kOffsetRounds);
    parallelFor(std::ssize(subjects), part, kAligningStage, [&](Index i) {
      if (round < kExemplarRounds) alignExemplars(subjects[i], everyone);
      alignOffset(subjects[i], everyone);
    });
    centreOffsets(subjects);
  }
}

void GalleryAligner::alignRoughly(Subjects& subjects, const Progress& progress) const {
  for (int round = 0; round < kRoughRounds; ++round) {
    const LinearModel everyone = stiffened(learnFields(subjects));
    const Matrix filters = learnFilters(subjects);
    const Progress part = progress.part(1.0 * round / kRoughRounds, (round + 1.0) / kRoughRounds);
    parallelFor(std::ssize(subjects), part, kAligningStage, [&](Index i) {
      Subject& subject = subjects[i];
      for (Exemplar& exemplar : subject.exemplars) {
        const FaceSampler face(frame_, exemplar.image());
        PoseFit best = refiner_.refine(face, everyone, subject.commonPoseOf(exemplar), kGalleryIterations);
        // The first round's average is too blurred to search with.
        if (round > 0) {
          for (const Pose& start : searchPoses(filters, face.at({}).pixels, kRoughRange, kRoughHypotheses, progress)) {
            PoseFit fit = refiner_.refine(face, everyone, start, kGalleryIterations);
            if (fit.agreement > best.agreement) best = std::move(fit);
          }
        }
        exemplar.pose = best.pose * subject.offset.inverse();
      }
      centreExemplars(subject);
    });
    centreOffsets(subjects);
  }
}

}  // namespace loupe::robust
