#include "core/experiment/probe_bench.h"

#include <algorithm>

#include "core/base/error_context.h"
#include "core/base/stopwatch.h"

namespace loupe {
namespace {

bool recoverAlike(const Contender& first, const Contender& second) {
  const RecognitionOptions& one = first.setup.settings.recognition;
  const RecognitionOptions& other = second.setup.settings.recognition;
  if (one.recovery != other.recovery) return false;
  if (one.recovery == RecoveryMethod::None) return true;
  if (one.recovery == RecoveryMethod::Robust)
    return first.model->robust == second.model->robust && one.robust == other.robust;
  return first.model->programBasis == second.model->programBasis && one.program == other.program;
}

}  // namespace

const ProbeBench::Recovered& ProbeBench::recovered(const Contender& contender, const Perturbation& perturbation) {
  const auto found = std::ranges::find_if(known_, [&](const Recovered& known) {
    return known.perturbation == perturbation && recoverAlike(*known.by, contender);
  });
  if (found != known_.end()) return *found;
  const Image probe = perturb(face_, perturbation);
  const Stopwatch watch;
  Recovery recovery = withContext(contender.name, [&] {
    return recover(*contender.model, probe, contender.setup.settings.recognition, false, progress_);
  });
  return known_.emplace_back(Recovered{&contender, perturbation, std::move(recovery), watch.milliseconds()});
}

Recognition ProbeBench::recognize(const Contender& contender, const Perturbation& perturbation) {
  progress_.throwIfCancelled();
  const RecognitionOptions& options = contender.setup.settings.recognition;
  const Recovered& shared = recovered(contender, perturbation);
  // Bags may be cut from the photo around the probe only where that would not undo its border or its occluder.
  const bool hasSurround =
      options.probeBags && perturbation.border == BorderFill::Source && perturbation.occluder.mask.size() == 0;
  const Image surround = hasSurround ? misalign(face_, perturbation.pose).surround : Image();

  const Stopwatch watch;
  Recognition result = match(*contender.model, shared.recovery, options, surround);
  result.milliseconds = shared.milliseconds + watch.milliseconds();
  if (contender.dimension > 0 && contender.dimension < result.embedding.rows()) {
    const Gallery& gallery = contender.model->gallery;
    result.ranking =
        rankSubjects(gallery, faceDistances(gallery, result.embedding, options.metric, contender.dimension));
  }
  return result;
}

Pose ProbeBench::ownPose(const Contender& contender) { return recovered(contender, {}).recovery.pose; }

}  // namespace loupe
