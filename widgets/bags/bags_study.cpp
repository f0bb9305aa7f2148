#include "widgets/bags/bags_study.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/subspace/neighbors.h"

namespace loupe {
namespace {

constexpr std::size_t kMostShownBags = 6;

double rmsDisplacement(const Pose& pose, Size size) {
  const double meanSquaredRadius = (size.width * size.width + size.height * size.height - 2) / 12.0;
  const double distortion = std::pow(pose.a() - 1, 2) + std::pow(pose.b(), 2);
  return std::sqrt(pose.tx * pose.tx + pose.ty * pose.ty + distortion * meanSquaredRadius);
}

/// Adds the mean of the values, in a band from their lower to their upper quartile.
void addRound(double round, std::vector<double> values, Series& series) {
  if (values.empty()) return;
  std::ranges::sort(values);
  series.x.push_back(round);
  series.y.push_back(std::reduce(values.begin(), values.end()) / static_cast<double>(values.size()));
  series.low.push_back(values[values.size() / 4]);
  series.high.push_back(values[3 * values.size() / 4]);
}

Chart misalignmentByRound(const BagsStudy& study) {
  Series kept{.name = "Kept", .color = 0, .markers = true};
  Series dropped{.name = "Dropped", .color = 1, .markers = true};
  for (int round = 1; round <= std::ssize(study.rounds()); ++round) {
    std::vector<double> inside;
    std::vector<double> outside;
    for (int i = 0; i < std::ssize(study.misalignment); ++i) {
      (std::ranges::binary_search(study.rounds()[round - 1], i) ? inside : outside).push_back(study.misalignment[i]);
    }
    addRound(round, std::move(inside), kept);
    addRound(round, std::move(outside), dropped);
  }
  return {.x = {.label = "Round", .whole = true}, .y = {.label = "Motion (px)", .low = 0}, .series = {kept, dropped}};
}

Chart distanceMap(const Model& model, const std::vector<ShownBag>& bags) {
  std::vector<Image> images;
  for (const ShownBag& bag : bags) images.insert(images.end(), bag.images.begin(), bag.images.end());
  Eigen::ArrayXXd distances(images.size(), images.size());
  forEachDistanceColumn(embedImages(model, images), {}, [&](int i, const Eigen::Ref<const Vector>& squared) {
    distances.col(i) = squared.cast<double>().array().sqrt();
  });
  return {.x = {.label = "Instance, bag after bag", .whole = true},
          .y = {.label = "Instance", .whole = true, .reversed = true},
          .heatMap = HeatMap{distances, {.label = "Distance in W", .low = 0}}};
}

}  // namespace

BagsStudy studyBags(std::shared_ptr<const Trained> trained, const Progress& progress) {
  const Divided& divided = *trained->divided;
  // A model from a file has no record of its rounds.
  if (trained->options.mode != TrainingMode::MultipleInstance || trained->training.rounds.empty()) {
    TrainingOptions options = trained->options;
    options.mode = TrainingMode::MultipleInstance;
    trained = std::make_shared<const Trained>(trained->divided, options,
                                              divided.trainer.train({options, {RecoveryMethod::None}}, progress));
  }
  SplitOptions cropping = divided.options;
  if (divided.loaded->savedModel) cropping.noisy = NoisyFaces::None;

  const Training& training = trained->training;
  BagsStudy study{trained, trainingFaces(divided.dataset(), divided.split, cropping).training};
  const std::size_t bagSize = training.instancePoses.size() / study.faces.faces.size();
  for (std::size_t bag = 0; bag < study.faces.faces.size(); ++bag) {
    Face& face = study.faces.faces[bag];
    Pose error = trainingCropError(cropping, divided.split.training[bag]);
    if (!training.alignment.empty()) {
      face = misalign(face, training.alignment[bag].inverse());
      error = training.alignment[bag].inverse() * error;
    }
    for (const Pose& pose : std::span(training.instancePoses).subspan(bag * bagSize, bagSize)) {
      study.misalignment.push_back(rmsDisplacement(pose * error, study.faces.size()));
    }
    study.subjects.push_back(face.subject);
  }
  std::ranges::sort(study.subjects);
  study.subjects.erase(std::ranges::unique(study.subjects).begin(), study.subjects.end());
  study.byRound = misalignmentByRound(study);
  return study;
}

SubjectBags bagsOfSubject(const BagsStudy& study, int subject) {
  const std::vector<Pose>& poses = study.trained->training.instancePoses;
  const auto bagSize = static_cast<int>(poses.size() / study.faces.faces.size());
  const FaceIndices own = groupBySubject(study.faces.labels()).at(subject);
  SubjectBags result{.total = static_cast<int>(own.size())};
  for (const int index : std::span(own).first(std::min(own.size(), kMostShownBags))) {
    const Face& face = study.faces.faces[index];
    ShownBag& bag = result.bags.emplace_back(face.origin, std::vector<int>(bagSize));
    std::iota(bag.numbers.begin(), bag.numbers.end(), index * bagSize);
    std::ranges::stable_sort(bag.numbers, {}, [&](int i) { return study.misalignment[i]; });
    for (const int i : bag.numbers) bag.images.push_back(perturb(face, {poses[i]}));
  }
  result.distances = distanceMap(study.trained->model(), result.bags);
  return result;
}

}  // namespace loupe
