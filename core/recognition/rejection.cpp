#include "core/recognition/rejection.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"

namespace loupe {
namespace {

constexpr int kMostFolds = 10;
constexpr int kGenuineFolds = 3;         // In each fold, the subjects of this many others give up one face.
constexpr std::size_t kMostFaces = 500;  // Of each kind in a fold: enough for a rate of 0.02 %.

struct RejectionFold {
  FaceIndices training;
  FaceIndices genuine;
  FaceIndices impostors;
};

/// Each subject's faces, without the copies that would match themselves.
std::vector<FaceIndices> distinctFacesBySubject(const Dataset& dataset) {
  std::vector<bool> isCopy(dataset.faces.size());
  for (const FaceIndices& group : findDuplicates(dataset)) {
    for (const int face : std::span(group).subspan(1)) isCopy[face] = true;
  }
  std::vector<FaceIndices> subjects = groupBySubject(dataset.labels());
  for (FaceIndices& faces : subjects) std::erase_if(faces, [&](int face) { return isCopy[face]; });
  std::erase(subjects, FaceIndices());
  return subjects;
}

RejectionFold makeFold(const std::vector<FaceIndices>& subjects, int number, int folds, Random& random) {
  RejectionFold fold;
  for (int subject = 0; subject < std::ssize(subjects); ++subject) {
    FaceIndices faces = subjects[subject];
    random.shuffle(faces);
    const int turn = (subject + folds - number) % folds;
    if (turn > 0 && turn <= kGenuineFolds && faces.size() > 1) {
      fold.genuine.push_back(faces.back());
      faces.pop_back();
    }
    FaceIndices& side = turn == 0 ? fold.impostors : fold.training;
    side.insert(side.end(), faces.begin(), faces.end());
  }
  for (FaceIndices* probes : {&fold.genuine, &fold.impostors}) {
    random.shuffle(*probes);
    probes->resize(std::min(probes->size(), kMostFaces));
  }
  return fold;
}

void addDistances(const Model& model, const Dataset& dataset, const FaceIndices& probes, const Progress& progress,
                  std::vector<double>& distances) {
  const auto measured = parallelMap(std::ssize(probes), progress.silent(), "", [&](Index i) {
    return recognize(model, dataset.faces[probes[i]].image, model.settings.recognition).ranking.front().distance;
  });
  distances.insert(distances.end(), measured.begin(), measured.end());
  std::ranges::sort(distances);
}

}  // namespace

HeldOutDistances measureHeldOutDistances(const Dataset& dataset, const Settings& settings, Seed seed,
                                         const Progress& progress) {
  std::vector<FaceIndices> subjects = distinctFacesBySubject(dataset);
  if (subjects.size() < 3) {
    throw InputError(dataset.name + ": a threshold needs at least three subjects, so that one can play the stranger");
  }
  Random random(seed);
  random.shuffle(subjects);
  const int folds = std::min(kMostFolds, static_cast<int>(subjects.size()));
  HeldOutDistances distances{.options = settings.recognition};
  for (int number = 0; number < folds; ++number) {
    progress.report(static_cast<double>(number) / folds, "Calibrating");
    const RejectionFold fold = makeFold(subjects, number, folds, random);
    const Model model = train(dataset.subset(fold.training), settings, progress.silent());
    addDistances(model, dataset, fold.genuine, progress, distances.genuine);
    addDistances(model, dataset, fold.impostors, progress, distances.impostor);
  }
  return distances;
}

Rejection calibrateRejection(const HeldOutDistances& distances, double falseAcceptRate) {
  if (!(falseAcceptRate > 0 && falseAcceptRate < 1)) throw InputError("a false-accept rate lies between 0 and 1");
  // A new impostor falls below the k-th of n others with a chance of k / (n + 1).
  const auto outcomes = static_cast<double>(distances.impostor.size() + 1);
  const auto rank = static_cast<std::size_t>(falseAcceptRate * outcomes);
  if (rank == 0) {
    throw InputError(fmt::format("{} faces are too few to calibrate a false-accept rate of {}; the least is {:.2g}",
                                 distances.impostor.size(), falseAcceptRate, 1.05 / outcomes));
  }
  return {std::nextafter(distances.impostor[rank - 1], -HUGE_VAL), falseAcceptRate, distances.options};
}

double falseRejectRate(const HeldOutDistances& distances, double threshold) {
  const auto rejected = std::ranges::count_if(distances.genuine, [&](double distance) { return distance > threshold; });
  return static_cast<double>(rejected) / static_cast<double>(std::max<std::size_t>(1, distances.genuine.size()));
}

}  // namespace loupe
