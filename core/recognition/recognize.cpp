#include "core/recognition/recognize.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/image/flat.h"
#include "core/recovery/program/program_recovery.h"

namespace loupe {
namespace {

void checkProbe(const Model& model, const Image& probe) {
  if (sizeOf(probe) != model.size()) {
    throw InputError(
        fmt::format("the probe is {}, but the model's faces are {}", toString(sizeOf(probe)), toString(model.size())));
  }
  if (!std::isfinite(probe.sum())) throw InputError("the probe has a pixel that is not a number");
}

Recovery recoverAsAsked(const Model& model, const Image& probe, const RecognitionOptions& options, bool recordSteps,
                        const Progress& progress) {
  if (options.recovery == RecoveryMethod::None) return unrecovered(probe);
  if (options.recovery == RecoveryMethod::Mar) {
    const Normalization normalization = model.settings.training.normalization;
    return recoverByProgram(*model.programBasis, normalize(probe, normalization), greyRangeOf(normalization),
                            options.program, recordSteps, progress);
  }
  if (!model.robust) throw InputError("the model is not prepared for robust recovery; pass it through prepareFor");
  return recoverRobustly(*model.robust, probe, options.robust, recordSteps, progress);
}

Matrix embedRestored(const Model& model, const Recovery& recovery, bool asBag, const Image& surround) {
  std::vector<Image> instances = {recovery.restored};
  if (asBag) {
    const bool untouched = recovery.status == RecoveryStatus::NotRecovered;
    const Face face{recovery.restored, 0, "", untouched ? surround : Image()};
    instances = makeBags({&face, 1}, model.settings.training.bags).instances;
  }
  // The paper's program works on the normalised probe.
  return recovery.program ? model.subspace.embed(toColumns(instances)) : embedImages(model, instances);
}

}  // namespace

Recovery recover(const Model& model, const Image& probe, const RecognitionOptions& options, bool recordSteps,
                 const Progress& progress) {
  checkProbe(model, probe);
  Recovery recovery = recoverAsAsked(model, probe, options, recordSteps, progress);
  if (isFlat(probe)) recovery.status = RecoveryStatus::NotAFace;
  return recovery;
}

Recognition match(const Model& model, Recovery recovery, const RecognitionOptions& options, const Image& surround) {
  Recognition result;
  result.embedding = embedRestored(model, recovery, options.probeBags, surround);
  result.ranking = rankSubjects(model.gallery, faceDistances(model.gallery, result.embedding, options.metric));
  if (options.usesRobustMatcher() && recovery.subjectDistances.size() > 0) {
    for (Match& candidate : result.ranking) candidate.distance = recovery.subjectDistances[candidate.subject];
    std::ranges::stable_sort(result.ranking, {}, &Match::distance);
  }
  const bool stranger = model.rejection && model.rejection->calibratedWith == options &&
                        result.ranking.front().distance > model.rejection->threshold;
  result.accepted = !stranger && recovery.status != RecoveryStatus::NotAFace;
  result.recovery = std::move(recovery);
  return result;
}

Recognition recognize(const Model& model, const Image& probe, const RecognitionOptions& options,
                      const Progress& progress) {
  const Stopwatch stopwatch;
  Recognition result = match(model, recover(model, probe, options, false, progress), options);
  result.milliseconds = stopwatch.milliseconds();
  return result;
}

GreyRange greyRangeOf(const Model& model, const Recovery& recovery) {
  return recovery.program ? greyRangeOf(model.settings.training.normalization) : GreyRange{};
}

}  // namespace loupe
