#include "widgets/sweep/sweep.h"

#include <cmath>

#include <fmt/core.h>

#include "core/base/parallel.h"
#include "core/io/project/perturbation_parameters.h"

namespace loupe {
namespace {

const std::vector<Choice>& sweptChoices() {
  static const std::vector<Choice> choices = {{"tx", "Tx (px)"},
                                              {"ty", "Ty (px)"},
                                              {"scale", "Scale r"},
                                              {"angle", "Angle α (°)"},
                                              {"occlusion", "Occlusion (%)"}};
  return choices;
}

/// Sets the quantity, and says so in words.
std::string applySwept(Perturbation& perturbation, Swept quantity, double value, Size size) {
  if (quantity != Swept::Occlusion) {
    const Parameter parameter =
        findParameter(parametersOf(perturbation), sweptChoices()[static_cast<int>(quantity)].name);
    parameter.set(value);
    return fmt::format("{} = {:.3g}{}{}", parameter.info().label, value, parameter.info().unit == "px" ? " " : "",
                       parameter.info().unit);
  }
  double percent = 0;
  Parameter({"occlusion", "", ""}, percent, {0, 100}).set(value);
  const auto side = [percent](int whole) { return static_cast<int>(std::lround(whole * std::sqrt(percent / 100))); };
  const Size patch{side(size.width), side(size.height)};
  Mask& mask = perturbation.occluder.mask;
  mask = rectangleMask(size, (size.width - patch.width) / 2, (size.height - patch.height) / 2, patch);
  return fmt::format("{:.0f} % covered", 100 * mask.cast<double>().mean());
}

}  // namespace

Parameters parametersOf(SweepOptions& options) {
  return {
      {{"swept", "Sweep", "What changes from picture to picture. Occlusion grows from the middle of the probe."},
       options.quantity,
       sweptChoices()},
      {{"from", "From", "The first value, in the unit of what is swept."}, options.from, {-256, 256, 0.1}},
      {{"to", "To", "The last value, in the unit of what is swept."}, options.to, {-256, 256, 0.1}},
      {{"steps", "Steps", "How many values are shown, the first and last included."}, options.steps, {2, 120}},
      {{"layout", "Save as", "One picture with a column a step, or a numbered PNG file a step, to animate."},
       options.layout,
       {{"filmstrip", "Filmstrip"}, {"frames", "Frames"}}},
  };
}

SweepOptions withUsualRange(SweepOptions options, int height) {
  const std::array<std::pair<double, double>, 5> ranges = {
      {{0, height / 8.0}, {0, height / 8.0}, {0.8, 1.2}, {0, 20}, {0, 40}}};
  std::tie(options.from, options.to) = ranges.at(static_cast<std::size_t>(options.quantity));
  return options;
}

std::vector<SweepStep> runSweep(const std::shared_ptr<const Trained>& trained, const Setup& setup,
                                const SweepOptions& options, const Progress& progress) {
  return parallelMap(options.steps, progress, "Recovering", [&](Index i) {
    Setup moved = setup;
    const double value = std::lerp(options.from, options.to, static_cast<double>(i) / (options.steps - 1));
    SweepStep step{applySwept(moved.perturbation, options.quantity, value, trained->model().size())};
    for (const RecoveryMethod method : kRecoveryMethods) {
      step.attempts[method] = makeAttempt(trained, setupFor(method, moved), nullptr, progress.silent());
    }
    return step;
  });
}

}  // namespace loupe
