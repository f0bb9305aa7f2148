#include "core/data/split.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/random.h"

namespace loupe {
namespace {

enum class Side { Undecided, Apart, Enrolled, Probe };

/// Puts faces on a side, each together with its identical copies.
class Sides {
 public:
  explicit Sides(const Dataset& dataset) : sides_(dataset.faces.size()), original_(dataset.faces.size()) {
    for (int face = 0; face < std::ssize(original_); ++face) original_[face] = face;
    for (const FaceIndices& group : findDuplicates(dataset)) {
      for (const int face : group) original_[face] = group.front();
    }
  }

  [[nodiscard]] Side of(int face) const { return sides_[original_[face]]; }
  void put(int face, Side side) { sides_[original_[face]] = side; }

  [[nodiscard]] int count(const FaceIndices& faces, Side side) const {
    return static_cast<int>(std::ranges::count_if(faces, [&](int face) { return of(face) == side; }));
  }

  [[nodiscard]] FaceIndices facesOn(Side side) const {
    FaceIndices faces;
    for (int face = 0; face < std::ssize(sides_); ++face) {
      if (of(face) == side) faces.push_back(face);
    }
    return faces;
  }

 private:
  std::vector<Side> sides_;
  FaceIndices original_;
};

void enrolUpTo(int quota, const FaceIndices& faces, Sides& sides) {
  int enrolled = sides.count(faces, Side::Enrolled);
  for (const int face : faces) {
    if (sides.of(face) != Side::Undecided) continue;
    sides.put(face, enrolled < quota ? Side::Enrolled : Side::Probe);
    if (enrolled >= quota) continue;
    const int withCopies = sides.count(faces, Side::Enrolled);
    if (withCopies > quota && enrolled > 0) {
      sides.put(face, Side::Probe);
    } else {
      enrolled = withCopies;
    }
  }
}

/// Deals like cards, going on from the last subject so that the folds come out equal.
void dealIntoFolds(int folds, int probeFold, int& dealt, const FaceIndices& faces, Sides& sides) {
  for (const int face : faces) {
    if (sides.of(face) != Side::Undecided) continue;
    sides.put(face, dealt++ % folds == probeFold ? Side::Probe : Side::Enrolled);
  }
  if (sides.count(faces, Side::Enrolled) == 0) sides.put(faces.front(), Side::Enrolled);
}

void setSubjectsApart(double share, std::vector<FaceIndices>& subjects, Sides& sides, Random& random) {
  const long count = std::lround(share * static_cast<double>(subjects.size()));
  if (count < 2 || std::ssize(subjects) - count < 2) {
    throw InputError(fmt::format("subjects-apart sets {} of {} subjects apart; both sides need at least two", count,
                                 subjects.size()));
  }
  random.shuffle(subjects);
  for (long i = 0; i < count; ++i) {
    for (const int face : subjects.back()) sides.put(face, Side::Apart);
    subjects.pop_back();
  }
}

const Split& listedSplit(const Dataset& dataset, const SplitOptions& options) {
  if (options.listed.empty()) throw InputError("the split is to come from a file, but none is given");
  if (options.number > std::ssize(options.listed)) {
    throw InputError(fmt::format("{}: has only {} splits", options.file, options.listed.size()));
  }
  const Split& split = options.listed[options.number - 1];
  for (const FaceIndices* faces : {&split.training, &split.gallery, &split.probes}) {
    if (!faces->empty() && faces->back() >= std::ssize(dataset.faces)) {
      throw InputError(fmt::format("{}: names image {}, but the dataset has {}", options.file, faces->back() + 1,
                                   dataset.faces.size()));
    }
  }
  return split;
}

bool hasNoise(const SplitOptions& options, NoisyFaces side) {
  return options.noisy == side || options.noisy == NoisyFaces::Both;
}

Pose cropError(const SplitOptions& options, int face) {
  Random random{static_cast<Seed>(options.seed), static_cast<Seed>(options.number), static_cast<Seed>(face)};
  return drawPose(options.noise, random);
}

Dataset cropped(const Dataset& dataset, const FaceIndices& faces, const SplitOptions& options, bool badly) {
  Dataset part = dataset.subset(faces);
  for (std::size_t i = 0; badly && i < faces.size(); ++i) {
    part.faces[i] = misalign(part.faces[i], cropError(options, faces[i]));
  }
  return part;
}

}  // namespace

Parameters parametersOf(SplitOptions& options) {
  return {
      {{"split", "Split", "How the faces are divided into training faces and probes."},
       options.kind,
       {{"per-subject", "NxTy"}, {"fraction", "Fraction"}, {"folds", "k-fold"}, {"file", "From a file"}}},
      {{"per-subject", "Training", "For NxTy: so many images of each subject train; the rest are probes.", "images"},
       options.perSubject,
       {1, SplitOptions::kMostPerSubject}},
      {{"fraction", "Fraction", "For a fraction: this share of each subject's images trains."},
       options.fraction,
       {0.01, 0.99, 0.05}},
      {{"folds", "Folds", "For k-fold: each face is a probe in one of this many splits."}, options.folds, {2, 100}},
      {{"subjects-apart", "Subjects apart",
        "This share of the subjects only trains the subspace, which then has to work for people it never saw."},
       options.subjectsApart,
       {0, 0.95, 0.05}},
      {{"seed", "Seed", "Another seed gives another random draw."}, options.seed, {0, 2'000'000'000}},
      {{"split-number", "Split number",
        "Which split of the seed's sequence, which fold, or which of the file's splits."},
       options.number,
       {1, 100'000}},
      {{"noisy", "Badly cropped", "These faces are misaligned at random, as a poor eye finder would crop them."},
       options.noisy,
       {{"none", "None"}, {"training", "Training"}, {"gallery", "Gallery"}, {"both", "Both"}}},
      {{"noise-shift", "Crop shift", "A bad crop is off by up to this much along each axis.", "px"},
       options.noise.shift,
       {0, 64, 0.5}},
      {{"noise-scale", "Crop scale", "A bad crop is scaled by 1 plus or minus up to this much."},
       options.noise.scale,
       {0, 0.5, 0.01}},
      {{"noise-angle", "Crop angle", "A bad crop is turned by up to this much either way.", "°"},
       options.noise.angle,
       {0, 180, 1}},
  };
}

Split makeSplit(const Dataset& dataset, const SplitOptions& options) {
  if (options.kind == SplitKind::File) return listedSplit(dataset, options);
  const int number = options.number - 1;
  const bool inFolds = options.kind == SplitKind::Folds;
  Random random{static_cast<Seed>(options.seed), static_cast<Seed>(inFolds ? number / options.folds : number)};
  Sides sides(dataset);
  std::vector<FaceIndices> subjects = groupBySubject(dataset.labels());
  std::erase(subjects, FaceIndices{});
  if (options.subjectsApart > 0) setSubjectsApart(options.subjectsApart, subjects, sides, random);

  int dealt = 0;
  for (FaceIndices& faces : subjects) {
    random.shuffle(faces);
    if (inFolds) {
      dealIntoFolds(options.folds, number % options.folds, dealt, faces, sides);
    } else {
      const int share = static_cast<int>(std::lround(options.fraction * static_cast<double>(faces.size())));
      enrolUpTo(options.kind == SplitKind::Fraction ? std::max(share, 1) : options.perSubject, faces, sides);
    }
  }
  if (options.subjectsApart == 0) return {sides.facesOn(Side::Enrolled), sides.facesOn(Side::Probe)};
  return {sides.facesOn(Side::Apart), sides.facesOn(Side::Probe), sides.facesOn(Side::Enrolled)};
}

Pose trainingCropError(const SplitOptions& options, int face) {
  return hasNoise(options, NoisyFaces::Training) ? cropError(options, face) : Pose{};
}

TrainingFaces trainingFaces(const Dataset& dataset, const Split& split, const SplitOptions& options) {
  const bool noisyTraining = hasNoise(options, NoisyFaces::Training);
  const bool noisyGallery = hasNoise(options, NoisyFaces::Gallery);
  TrainingFaces faces{cropped(dataset, split.training, options, noisyTraining), std::nullopt};
  if (!split.gallery.empty() || noisyTraining != noisyGallery) {
    faces.gallery = cropped(dataset, split.enrolled(), options, noisyGallery);
  }
  return faces;
}

std::string nameOf(const SplitOptions& options, const Dataset& dataset) {
  if (options.kind == SplitKind::File) {
    // The same for a folder with or without a slash at its end.
    return (std::filesystem::path(options.file) / "").parent_path().stem().string();
  }
  if (options.kind == SplitKind::Folds) return fmt::format("{}-fold", options.folds);
  if (options.kind == SplitKind::Fraction) {
    return fmt::format("{:.0f}%:{:.0f}%", 100 * options.fraction, 100 - 100 * options.fraction);
  }
  std::vector<FaceIndices> subjects = groupBySubject(dataset.labels());
  std::erase(subjects, FaceIndices{});
  const long each = subjects.empty() ? 0 : std::ssize(subjects.front());
  const bool even = std::ranges::all_of(subjects, [each](auto& faces) { return std::ssize(faces) == each; });
  if (!even || each <= options.perSubject) return fmt::format("N{}", options.perSubject);
  return fmt::format("N{}T{}", options.perSubject, each - options.perSubject);
}

}  // namespace loupe
