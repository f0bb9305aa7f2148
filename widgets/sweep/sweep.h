#pragma once

#include <vector>

#include "widgets/inspect/attempt.h"

namespace loupe {

enum class Swept { Tx, Ty, Scale, Angle, Occlusion };
enum class SweepLayout { Filmstrip, Frames };

/// One quantity of the perturbation taken in even steps, the rest staying as it is.
struct SweepOptions {
  Swept quantity = Swept::Tx;
  double from = 0;
  double to = 4;
  int steps = 9;
  SweepLayout layout = SweepLayout::Filmstrip;
};
[[nodiscard]] Parameters parametersOf(SweepOptions& options);

/// The options with a range that suits their quantity, for faces of this height.
[[nodiscard]] SweepOptions withUsualRange(SweepOptions options, int height);

struct SweepStep {
  std::string label;  ///< Such as "Tx = 1.5 px".
  PerMethod<Attempt> attempts;
};

/// Throws InputError for a range that the quantity cannot take.
[[nodiscard]] std::vector<SweepStep> runSweep(const std::shared_ptr<const Trained>& trained, const Setup& setup,
                                              const SweepOptions& options, const Progress& progress);

}  // namespace loupe
