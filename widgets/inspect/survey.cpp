#include "widgets/inspect/survey.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace loupe {
namespace {

FaceIndices evenSample(const FaceIndices& faces) {
  const std::size_t count = std::min<std::size_t>(faces.size(), kMostSurveyedProbes);
  FaceIndices sample;
  for (std::size_t i = 0; i < count; ++i) sample.push_back(faces[i * faces.size() / count]);
  return sample;
}

bool recoversAlike(const Survey& survey, const Survey* earlier) {
  if (earlier == nullptr || earlier->trained->divided != survey.trained->divided) return false;
  const RecognitionOptions& options = survey.setup.settings.recognition;
  const RecognitionOptions& before = earlier->setup.settings.recognition;
  const Model& model = survey.trained->model();
  const bool sameModel = options.recovery == RecoveryMethod::Mar
                             ? model.programBasis == earlier->trained->model().programBasis
                             : model.robust == earlier->trained->model().robust;
  return sameModel && options.program == before.program && options.robust == before.robust &&
         survey.setup.perturbation == earlier->setup.perturbation;
}

std::vector<Recovery> recoverProbes(const Survey& survey, const Progress& progress) {
  const Model& model = survey.trained->model();
  const Perturbation perturbation = fitted(survey.setup.perturbation, model.size());
  const RecognitionOptions& options = survey.setup.settings.recognition;
  return parallelMap(std::ssize(survey.probes), progress, labelOf(options.recovery), [&](Index i) {
    const Image probe = perturb(survey.trained->dataset().faces[survey.probes[i]], perturbation);
    Recovery whole = recover(model, probe, options, false, progress.silent());
    return Recovery{.restored = std::move(whole.restored),
                    .status = whole.status,
                    .program = whole.program ? std::optional(ProgramDetails{}) : std::nullopt,
                    .subjectDistances = std::move(whole.subjectDistances)};
  });
}

void matchProbes(Survey& survey, const Progress& progress) {
  const Model& model = survey.trained->model();
  const RecognitionOptions& options = survey.setup.settings.recognition;
  survey.answers.resize(survey.probes.size());
  const std::vector<Labels> nearest = parallelMap(std::ssize(survey.probes), progress, "Matching", [&](Index i) {
    const Recognition result = match(model, survey.recoveries[i], options);
    survey.answers[i] = result.accepted ? result.ranking.front().subject : -1;
    // Raw pixels have no order in which the first few would make a subspace.
    return model.subspace.usesRawPixels() ? Labels{}
                                          : nearestAtEveryDimension(model.gallery, result.embedding, options.metric);
  });
  for (std::size_t i = 0; i < nearest.size(); ++i) {
    const int subject = survey.trained->dataset().faces[survey.probes[i]].subject;
    survey.accuracyByDimension.resize(nearest[i].size());
    for (std::size_t d = 0; d < nearest[i].size(); ++d) {
      if (nearest[i][d] == subject) survey.accuracyByDimension[d] += 100.0 / static_cast<double>(nearest.size());
    }
  }
}

}  // namespace

int Survey::rightCount() const {
  return static_cast<int>(std::ranges::count_if(probes, [this](int face) { return isRight(face) == true; }));
}

std::optional<bool> Survey::isRight(int face) const {
  const auto found = std::ranges::lower_bound(probes, face);
  if (found == probes.end() || *found != face) return std::nullopt;
  return answers[found - probes.begin()] == trained->dataset().faces[face].subject;
}

Setup surveySetup(RecoveryMethod method, const Setup& setup) {
  Setup surveyed = setupFor(method, {.settings = setup.settings, .perturbation = setup.perturbation});
  // Both solvers find the same optimum, and GLPK would take minutes.
  surveyed.settings.recognition.program.solver = ProgramSolver::Structured;
  return surveyed;
}

Survey makeSurvey(std::shared_ptr<const Trained> trained, const Setup& setup, const Survey* earlier,
                  const Progress& progress) {
  FaceIndices probes = evenSample(trained->divided->split.probes);
  Survey survey{std::move(trained), setup, std::move(probes)};
  try {
    survey.recoveries = recoversAlike(survey, earlier) ? earlier->recoveries : recoverProbes(survey, progress);
  } catch (const InputError&) {
    // The attempt on the inspected probe shows the reason.
  }
  survey.probes.resize(survey.recoveries.size());
  matchProbes(survey, progress.silent());
  return survey;
}

std::optional<int> findPlainFailure(const Trained& trained, const Setup& setup, const Progress& progress) {
  const RecognitionOptions options = setupFor(RecoveryMethod::None, setup).settings.recognition;
  const Perturbation perturbation = fitted(setup.perturbation, trained.model().size());
  FaceIndices probes = trained.divided->split.probes;
  std::ranges::rotate(probes, std::ranges::upper_bound(probes, trained.divided->probeAt(setup.probe)));
  for (const int probe : probes) {
    progress.throwIfCancelled();
    const Face& face = trained.dataset().faces[probe];
    if (recognize(trained.model(), perturb(face, perturbation), options).ranking.front().subject != face.subject) {
      return probe;
    }
  }
  return std::nullopt;
}

}  // namespace loupe
