#include "core/recognition/settings.h"

namespace loupe {

const std::vector<Choice>& recoveryChoices() {
  static const std::vector<Choice> choices = {{"none", "None"}, {"mar", "MAR"}, {"robust", "Robust"}};
  return choices;
}

Parameters parametersOf(TrainingOptions& options) {
  const Parameters faces = {
      {{"normalization", "Normalisation",
        "Evens out lighting before an image meets the subspace. The robust matcher has its own, and ignores this."},
       options.normalization,
       normalizationChoices()},
      {{"align-gallery", "Align gallery",
        "Aligns the training faces to each other first, which helps when they are badly cropped, and centres their "
        "bags."},
       options.alignGallery},
  };
  const Parameters bags = {
      {{"training", "Training",
        "Learns W from each face once, from every instance of its bag, or from the instances that selection keeps."},
       options.mode,
       {{"single", "Single"}, {"virtual", "Virtual samples"}, {"multiple-instance", "Multiple-instance"}}},
      {{"gallery-bags", "Gallery bags", "Compares a probe with the nearest instance of each gallery face's bag.", "",
        "H(A, B) = min ‖Aᵢ − Bⱼ‖"},
       options.galleryBags},
  };
  return faces + parametersOf(options.subspace) + bags + parametersOf(options.bags) + parametersOf(options.selection);
}

Parameters parametersOf(RecognitionOptions& options) {
  const Parameters own = {
      {{"recovery", "Recovery",
        "What undoes misalignment and occlusion before matching: nothing, the paper's linear program, or robust "
        "recovery, which reaches much further."},
       options.recovery,
       recoveryChoices()},
      {{"matcher", "Matcher",
        "What ranks the subjects after robust recovery: its own comparison of the unoccluded parts, or distance in W."},
       options.matcher,
       {{"robust", "Robust"}, {"subspace", "Distance in W"}}},
      {{"metric", "Metric", "How distance in W is measured. The cosine ignores overall contrast.", "",
        "‖y − yᵢ‖  or  1 − cos(y, yᵢ)"},
       options.metric,
       {{"euclidean", "Euclidean"}, {"cosine", "Cosine"}}},
      {{"probe-bags", "Probe bags", "Matches the nearest instance of a bag made from the probe, for distance in W.", "",
        "H(A, B) = min ‖Aᵢ − Bⱼ‖"},
       options.probeBags},
  };
  return own + parametersOf(options.program) + parametersOf(options.robust);
}

Parameters parametersOf(Settings& settings) {
  return parametersOf(settings.training) + parametersOf(settings.recognition);
}

Settings paperSettings() {
  Settings settings;
  settings.training.normalization = Normalization::None;
  settings.training.subspace.shrinkage = 0;
  settings.training.subspace.components = kAll;
  settings.recognition.recovery = RecoveryMethod::Mar;
  settings.recognition.program.repeatEdge = false;
  settings.recognition.metric = Metric::Euclidean;
  return settings;
}

const std::vector<Choice>& settingsPresets() {
  static const std::vector<Choice> presets = {{"default", "Best"}, {"paper", "The MAR paper"}};
  return presets;
}

Settings presetSettings(std::string_view name) {
  std::string chosen;
  Parameter({"preset", "", ""}, chosen, settingsPresets()).set(std::string(name));
  return chosen == "paper" ? paperSettings() : Settings{};
}

}  // namespace loupe
