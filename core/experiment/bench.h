#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/experiment/plan.h"
#include "core/recognition/recognize.h"

namespace loupe {

/// One cell, trained and ready for probes.
struct Contender {
  int cell = 0;
  CellSetup setup;  ///< On the split in hand, without the listed splits.
  std::shared_ptr<const Model> model;
  int dimension = 0;  ///< To match in; 0 for raw pixels and the robust matcher.
  std::vector<std::string> notes = {};
};

/// Trains cells that have the same split options, each different model once.
[[nodiscard]] std::vector<Contender> trainContenders(const Plan& plan, const std::vector<int>& cells, int split,
                                                     const Progress& progress = {});

/// Puts one face before several contenders, and recovers it once for all that would recover it alike.
class ProbeBench {
 public:
  ProbeBench(const Face& face, Progress progress) : face_(face), progress_(std::move(progress)) {}

  /// The ranking is in the contender's dimension; the embedding has all of them.
  [[nodiscard]] Recognition recognize(const Contender& contender, const Perturbation& perturbation);

  /// The misalignment that the contender finds in the face as it is.
  [[nodiscard]] Pose ownPose(const Contender& contender);

 private:
  struct Recovered {
    const Contender* by;
    Perturbation perturbation;
    Recovery recovery;
    double milliseconds;
  };
  const Recovered& recovered(const Contender& contender, const Perturbation& perturbation);

  const Face& face_;
  Progress progress_;
  std::vector<Recovered> known_;
};

}  // namespace loupe
