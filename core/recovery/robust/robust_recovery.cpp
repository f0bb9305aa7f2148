#include "core/recovery/robust/robust_recovery.h"

#include <cmath>

#include "core/recovery/robust/appearance.h"
#include "core/recovery/robust/identification.h"

namespace loupe {
namespace {

constexpr double kReferenceHeight = 32;
// A photo has some misalignment of its own, so the estimate may pass the range by this much, in canvas pixels.
constexpr double kRangeMargin = 1.5;
// A face is either explained by the model, as a stranger is, or recognised, as one in deep shadow may be.
constexpr float kLeastExplained = 0.18F;
constexpr float kLeastScore = 0.05F;

robust::PoseRange rangeOf(RobustOptions options, const robust::Frame& frame) {
  checkRanges(parametersOf(options));
  return {options.maxShift * frame.canvas.height / kReferenceHeight, options.maxAngle, options.maxScale};
}

bool isWithin(const robust::PoseRange& range, const Pose& pose) {
  const double turnMargin = kRangeMargin / robust::kCanvasRadius;
  return std::max(std::abs(pose.tx), std::abs(pose.ty)) <= range.shift + kRangeMargin &&
         std::abs(std::log(pose.scale)) <= std::log(range.scale) + turnMargin &&
         std::abs(pose.angle) <= range.angle + Pose::fromCoefficients(1, turnMargin, 0, 0).angle;
}

RecoveryStatus statusOf(const robust::Identification& found, const Pose& pose, const robust::PoseRange& range) {
  if (found.explained < kLeastExplained && found.scores[found.subject] < kLeastScore) return RecoveryStatus::NotAFace;
  if (!isWithin(range, pose)) return RecoveryStatus::OutOfRange;
  return found.converged ? RecoveryStatus::Converged : RecoveryStatus::IterationLimit;
}

/// The pictures of one state, at the working size and in the subject's crop.
Recovery recoveryAt(const robust::Frame& frame, const robust::Sampler& probe, const Pose& pose, const Image& occluded,
                    const robust::LinearModel& appearance) {
  Recovery recovery;
  recovery.pose = frame.rescale(pose, frame.working);
  const robust::View view = probe(recovery.pose);
  recovery.amended = view.pixels.max(0).min(1);
  recovery.mask = Mask::Constant(view.pixels.rows(), view.pixels.cols(), false);
  if (occluded.size() > 0) {
    recovery.mask = resize(robust::Sampler(occluded)(pose).pixels, frame.working) > 0.5F && view.inside > 0.5F;
  }
  const Image visible = recovery.mask.select(0, view.inside);
  const Image face =
      robust::reconstruct(appearance, resize(recovery.amended, frame.detail), resize(visible, frame.detail));
  recovery.reconstruction = resize(face, frame.working);
  recovery.error = view.inside * (recovery.amended - recovery.reconstruction);
  recovery.amended = recovery.reconstruction + recovery.error;
  recovery.restored = recovery.mask.select(recovery.reconstruction, recovery.amended);
  return recovery;
}

}  // namespace

Parameters parametersOf(RobustOptions& options) {
  return {
      {{"max-shift", "Largest shift",
        "How far robust recovery searches along each axis, in pixels of a face 32 high. Wider is slower.", "px"},
       options.maxShift,
       {0, 12, 1}},
      {{"max-angle", "Largest angle", "How far robust recovery searches either way round. Wider is slower.", "°"},
       options.maxAngle,
       {0, 180, 5}},
      {{"max-scale", "Largest scale", "Robust recovery searches from 1 over this to this. Wider is slower.", "×"},
       options.maxScale,
       {1, 2, 0.05}},
  };
}

Recovery recoverRobustly(const RobustModel& model, const Image& probe, const RobustOptions& options, bool recordSteps,
                         const Progress& progress) {
  model.frame.check(probe, "the probe");
  const robust::PoseRange range = rangeOf(options, model.frame);
  const Image grey = probe.max(0).min(1);
  const robust::Identification found = robust::identify(model, grey, range, progress);

  const robust::Sampler sampler(grey);
  const Pose toCrop = model.subjects[found.subject].offset.inverse();
  const auto picture = [&](const robust::Waypoint& state) {
    return recoveryAt(model.frame, sampler, state.pose * toCrop, state.occluded, found.appearance);
  };
  Recovery recovery = picture(found.trail.back());
  recovery.status = statusOf(found, found.trail.back().pose * toCrop, range);
  recovery.iterations = static_cast<int>(found.trail.size()) - 1;
  recovery.subjectDistances = (1 - found.scores.array()).max(0);
  if (recordSteps) {
    for (const robust::Waypoint& state : found.trail) {
      Recovery step = picture(&state == &found.trail.front() ? robust::Waypoint{{}, toCrop.inverse()} : state);
      recovery.steps.push_back({std::string(state.stage), step.pose, std::move(step.amended),
                                std::move(step.reconstruction), std::move(step.mask)});
    }
  }
  return recovery;
}

}  // namespace loupe
