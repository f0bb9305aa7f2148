#include "widgets/inspect/attempt.h"

#include <cmath>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/stopwatch.h"

namespace loupe {
namespace {

void fitByLeastSquares(const Model& model, Recovery& recovery) {
  const Subspace& subspace = model.subspace;
  recovery.amended = normalize(recovery.amended, model.settings.training.normalization);
  const auto [y, ySharp] = subspace.coefficients(asVector(recovery.amended));
  Vector fit = subspace.mean + subspace.complement * ySharp;
  if (!subspace.usesRawPixels()) fit += subspace.directions * y;
  recovery.reconstruction = toImage(fit, model.size());
  recovery.error = recovery.amended - recovery.reconstruction;
}

bool sharesOwnPose(const Attempt& attempt, const Attempt* earlier) {
  if (earlier == nullptr || earlier->trained != attempt.trained) return false;
  Setup moved = earlier->setup;
  moved.perturbation = attempt.setup.perturbation;
  return moved == attempt.setup;
}

void recognizeInto(Attempt& attempt, const Attempt* earlier, const Progress& progress) {
  const Model& model = attempt.trained->model();
  const RecognitionOptions& options = attempt.setup.settings.recognition;
  const Stopwatch stopwatch;
  attempt.recognition = match(model, recover(model, attempt.probe, options, true, progress), options);
  attempt.recognition.milliseconds = stopwatch.milliseconds();
  if (options.recovery == RecoveryMethod::None) {
    fitByLeastSquares(model, attempt.recognition.recovery);
    attempt.greys = greyRangeOf(model.settings.training.normalization);
    return;
  }
  attempt.greys = greyRangeOf(model, attempt.recovery());
  attempt.ownPose = sharesOwnPose(attempt, earlier) ? earlier->ownPose
                                                    : recover(model, attempt.face.image, options, false, progress).pose;
}

/// How far a pose moves the pixels of an image along the axis on which it moves them most, as a root mean square.
double motionAlongAnAxis(const Pose& pose, Size size) {
  const double spread = std::hypot(pose.a() - 1, pose.b()) * std::hypot(size.width, size.height) / std::sqrt(24.0);
  return std::hypot(std::max(std::abs(pose.tx), std::abs(pose.ty)), spread);
}

/// A recovery cannot always tell that it was asked too much, but the page knows what was applied.
std::string reachWarning(const RecognitionOptions& options, const Pose& applied, Size size) {
  if (options.recovery == RecoveryMethod::Mar) {
    const int reach = options.program.neighborhood / 2 * options.program.passes;
    const double motion = motionAlongAnAxis(applied, size);
    if (motion <= reach) return {};
    return fmt::format("Out of range: pixels moved about {:.1f} px, and MAR reaches {} px.", motion, reach);
  }
  const RobustOptions& range = options.robust;
  const bool within = std::max(std::abs(applied.tx), std::abs(applied.ty)) <= range.maxShift * size.height / 32 &&
                      std::abs(applied.angle) <= range.maxAngle &&
                      std::max(applied.scale, 1 / applied.scale) <= range.maxScale;
  return within || options.recovery == RecoveryMethod::None ? "" : "The applied motion is beyond the searched range.";
}

}  // namespace

const std::string& labelOf(RecoveryMethod method) {
  return recoveryChoices().at(static_cast<std::size_t>(method)).label;
}

Setup setupFor(RecoveryMethod method, Setup setup) {
  setup.view = {};
  RecognitionOptions& options = setup.settings.recognition;
  options.recovery = method;
  if (method != RecoveryMethod::Mar) options.program = {};
  if (method != RecoveryMethod::Robust) {
    options.robust = {};
    options.matcher = RecognitionOptions{}.matcher;
  }
  return setup;
}

std::optional<bool> Attempt::isRight() const {
  if (face.subject < 0 || recognition.ranking.empty()) return std::nullopt;
  return recognition.accepted && recognition.ranking.front().subject == face.subject;
}

std::string Attempt::answer() const {
  if (recognition.ranking.empty() || !recognition.accepted) return "unknown";
  return trained->model().subjects()[recognition.ranking.front().subject];
}

std::string Attempt::warning() const {
  if (!refusal.empty()) return refusal;
  const RecoveryStatus status = recovery().status;
  if (status != RecoveryStatus::Converged && status != RecoveryStatus::NotRecovered)
    return std::string(describe(status));
  return reachWarning(setup.settings.recognition, setup.perturbation.pose, sizeOf(probe));
}

Attempt makeAttempt(std::shared_ptr<const Trained> trained, const Setup& setup, const Attempt* earlier,
                    const Progress& progress) {
  Face face = trained->divided->probeOf(setup);
  Image probe = perturb(face, fitted(setup.perturbation, sizeOf(face.image)));
  Attempt attempt{std::move(trained), setup, std::move(face), std::move(probe)};
  try {
    recognizeInto(attempt, earlier, progress);
  } catch (const InputError& error) {
    attempt.refusal = error.what();
    attempt.recognition = {unrecovered(attempt.probe)};
  }
  return attempt;
}

}  // namespace loupe
