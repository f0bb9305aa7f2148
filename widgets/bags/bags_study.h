#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/chart/chart.h"
#include "core/io/project/results.h"

namespace loupe {

/// Multiple-instance training on a split, with the true misalignment that the training itself never sees.
struct BagsStudy {
  std::shared_ptr<const Trained> trained;  ///< Always with TrainingMode::MultipleInstance.
  Dataset faces;                           ///< What the bags were cut from.
  std::vector<int> subjects;               ///< The labels that have bags.
  std::vector<double> misalignment;        ///< Of each instance: how far it moves a pixel, root mean square.
  Chart byRound;

  [[nodiscard]] const std::vector<Selection>& rounds() const { return trained->training.rounds; }
};

/// Trains again if the model was not trained by selection.
[[nodiscard]] BagsStudy studyBags(std::shared_ptr<const Trained> trained, const Progress& progress);

/// One bag, with its instances from the best aligned to the worst.
struct ShownBag {
  std::string origin;
  std::vector<int> numbers;  ///< Among all instances.
  std::vector<Image> images;
};

struct SubjectBags {
  std::vector<ShownBag> bags;  ///< The subject's first few.
  int total = 0;               ///< How many it has.
  Chart distances;             ///< Between the instances, in the last round's subspace (Li et al., Fig. 3).
};

[[nodiscard]] SubjectBags bagsOfSubject(const BagsStudy& study, int subject);

}  // namespace loupe
