#include "core/recovery/robust/templates.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <Eigen/Cholesky>
#include <fmt/core.h>

#include "core/base/linear_algebra.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/base/random.h"

namespace loupe::robust {
namespace {

constexpr int kGroupImages = 1000;
constexpr int kSubjectImages = 64;
constexpr int kMisalignedFaces = 150;
constexpr double kLeastMiss = 2.5;
constexpr double kMostMiss = 5;
constexpr float kTemplateRidge = 0.15F;
constexpr float kMirrorTarget = 0.7F;
constexpr Index kSignatureBatch = 32;

/// A gallery image at some pose, and what it should score for its own subject. For the others, that is 0.
struct Example {
  const Exemplar* exemplar = nullptr;
  Pose pose;
  Index subject = 0;  // The place in the group.
  float target = 0;
  bool mirror = false;
};

Index imagesOf(const Subject& subject) { return std::min<Index>(kSubjectImages, std::ssize(subject.exemplars)); }

Index imagesOf(const Subjects& subjects, const Labels& labels) {
  Index count = 0;
  for (const int label : labels) count += imagesOf(subjects[label]);
  return count;
}

/// Groups of about equal size, and as few as kGroupImages allows.
std::vector<Labels> groupsOf(const Subjects& subjects, const Labels& labels) {
  const Index total = imagesOf(subjects, labels);
  std::vector<Labels> groups((total + kGroupImages - 1) / kGroupImages);
  Index before = 0;
  for (const int label : labels) {
    if (subjects[label].exemplars.empty()) continue;
    groups[before * std::ssize(groups) / total].push_back(label);
    before += imagesOf(subjects[label]);
  }
  return groups;
}

/// As far off as a wrong hypothesis of the search.
Pose drawMiss(Random& random) {
  const double direction = random.uniform(0, 2 * std::numbers::pi);
  const double distance = random.uniform(kLeastMiss, kMostMiss);
  return {distance * std::cos(direction), distance * std::sin(direction), random.uniform(0.8, 1.2),
          random.uniform(-15, 15)};
}

std::vector<Example> examplesOf(const Subjects& subjects, const Labels& group) {
  std::vector<Example> examples;
  for (Index i = 0; i < std::ssize(group); ++i) {
    const Subject& subject = subjects[group[i]];
    for (const Exemplar* exemplar : evenSample(subject.exemplars, kSubjectImages)) {
      examples.push_back({exemplar, subject.commonPoseOf(*exemplar), i, 1});
      examples.push_back({exemplar, subject.commonPoseOf(*exemplar), i, kMirrorTarget, true});
    }
  }
  const int aligned = static_cast<int>(examples.size());
  Random random(Seed{1});
  for (int i = 0; i < kMisalignedFaces; ++i) {
    const Example source = examples[random.below(aligned)];
    examples.push_back({source.exemplar, source.pose * drawMiss(random), source.subject, 0, source.mirror});
  }
  return examples;
}

Matrix signaturesOfExamples(const RobustModel& model, const std::vector<Example>& examples, const Progress& progress) {
  Matrix signatures(model.descriptor.signatureLength(), std::ssize(examples));
  parallelFor((signatures.cols() + kSignatureBatch - 1) / kSignatureBatch, [&](Index batch) {
    progress.throwIfCancelled();
    const Index first = batch * kSignatureBatch;
    std::vector<Description> faces;
    for (const Example& example :
         std::span(examples).subspan(first, std::min(kSignatureBatch, signatures.cols() - first))) {
      faces.push_back(model.descriptor.describe(*example.exemplar, example.pose, example.mirror));
    }
    signatures.middleCols(first, std::ssize(faces)) = signaturesOf(model.descriptor, model.discriminant, faces);
  });
  return signatures;
}

Matrix templatesOfGroup(const RobustModel& model, const Labels& group, const Progress& progress) {
  const std::vector<Example> examples = examplesOf(model.subjects, group);
  const Matrix signatures = signaturesOfExamples(model, examples, progress);
  Matrix targets = Matrix::Zero(signatures.cols(), std::ssize(group));
  for (Index i = 0; i < targets.rows(); ++i) targets(i, examples[i].subject) = examples[i].target;
  Matrix gram = columnProducts(signatures, progress.silent(), Precision::Single).cast<float>();
  gram.diagonal().array() += kTemplateRidge;
  return multiply(signatures, gram.llt().solve(targets), progress);
}

}  // namespace

void learnTemplates(RobustModel& model, const Labels& labels, const Progress& progress) {
  requireMemory(1.0 * sizeof(float) * model.descriptor.signatureLength() * model.subjects.size(),
                fmt::format("robust recovery of {} subjects", model.subjects.size()), "choose another recovery");
  model.templates.conservativeResizeLike(Matrix::Zero(model.descriptor.signatureLength(), std::ssize(model.subjects)));
  const std::vector<Labels> groups = groupsOf(model.subjects, labels);
  parallelFor(std::ssize(groups), progress, "Learning who is who",
              [&](Index i) { model.templates(Eigen::all, groups[i]) = templatesOfGroup(model, groups[i], progress); });
}

Labels withCompany(const RobustModel& model, Labels labels) {
  const Labels newcomers = labels;
  Index count = imagesOf(model.subjects, labels);
  for (int label = static_cast<int>(model.subjects.size()) - 1; label >= 0; --label) {
    if (std::ranges::find(newcomers, label) != newcomers.end()) continue;
    count += imagesOf(model.subjects[label]);
    if (count > kGroupImages) break;
    labels.push_back(label);
  }
  return labels;
}

}  // namespace loupe::robust
