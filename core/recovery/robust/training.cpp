#include <algorithm>
#include <numeric>
#include <set>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/recovery/robust/appearance.h"
#include "core/recovery/robust/templates.h"

namespace loupe {
namespace {

Size sizeOfGallery(std::span<const Image> images) {
  if (images.empty() || images.front().size() == 0) throw InputError("robust recovery needs a gallery image");
  return sizeOf(images.front());
}

/// To the precision of the model file, so that a saved model answers exactly as this one does.
void roundPoses(robust::Subjects& subjects) {
  robust::forEachPose(subjects, [](Pose& pose) { pose = robust::fromFloats(robust::toFloats(pose)); });
}

}  // namespace

SharedRobustModel trainRobustModel(std::span<const Image> images, const Labels& labels, const Progress& progress) {
  auto model = std::make_shared<RobustModel>(sizeOfGallery(images));
  robust::addExemplars(model->subjects, model->frame, images, labels);
  model->aligner.align(model->subjects, progress.part(0, 0.5));
  roundPoses(model->subjects);

  model->fields = model->aligner.learnFields(model->subjects);
  model->searchFilters = model->aligner.learnFilters(model->subjects);
  model->appearance = robust::learnAppearance(model->frame, model->subjects);
  model->discriminant = robust::learnDiscriminant(model->descriptor, model->subjects, progress.part(0.5, 0.65));

  Labels everyone(model->subjects.size());
  std::iota(everyone.begin(), everyone.end(), 0);
  robust::learnTemplates(*model, everyone, progress.part(0.65, 1));
  return model;
}

SharedRobustModel extendRobustModel(const RobustModel& model, std::span<const Image> images, const Labels& labels) {
  auto extended = std::make_shared<RobustModel>(model);
  robust::addExemplars(extended->subjects, model.frame, images, labels);
  const std::set<int> distinct(labels.begin(), labels.end());
  const Labels changed(distinct.begin(), distinct.end());
  parallelFor(std::ssize(changed), [&](Index i) { model.aligner.align(extended->subjects[changed[i]], model.fields); });
  roundPoses(extended->subjects);
  robust::learnTemplates(*extended, robust::withCompany(*extended, changed), {});
  return extended;
}

std::vector<Pose> estimateGalleryPoses(std::span<const Image> images, const Labels& labels, const Progress& progress) {
  const auto frame = robust::Frame::of(sizeOfGallery(images));
  robust::Subjects subjects;
  robust::addExemplars(subjects, frame, images, labels);
  const robust::GalleryAligner aligner(frame);
  aligner.alignRoughly(subjects, progress.part(0, 0.7));
  aligner.align(subjects, progress.part(0.7, 1));

  std::vector<Pose> poses;
  std::vector<std::size_t> taken(subjects.size());
  for (const int label : labels) {
    const robust::Subject& subject = subjects[label];
    poses.push_back(frame.rescale(subject.commonPoseOf(subject.exemplars[taken[label]++]), frame.working));
  }
  return poses;
}

}  // namespace loupe
