#pragma once

#include <vector>

#include "core/experiment/contenders.h"
#include "core/recognition/recognize.h"

namespace loupe {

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
