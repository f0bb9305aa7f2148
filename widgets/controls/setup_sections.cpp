#include "widgets/controls/setup_sections.h"

#include "core/io/project/perturbation_parameters.h"

namespace loupe {
namespace {

const RecognitionOptions& recognitionOf(const Document& document) { return document.setup.settings.recognition; }

Section::Condition whileRecovering(RecoveryMethod method) {
  return [method](const Document& document) { return recognitionOf(document).recovery == method; };
}

Section::Condition whileOccludingBy(OcclusionRule rule) {
  return [rule](const Document& document) {
    return recognitionOf(document).recovery == RecoveryMethod::Mar && recognitionOf(document).program.occlusion == rule;
  };
}

Parameters perturbationOf(Document& document) { return parametersOf(document.setup.perturbation); }

}  // namespace

Section::Condition whileSubspaceIs(Section::Keys methods) {
  return [methods = std::move(methods)](const Document& document) {
    return std::ranges::count(methods, document.setup.settings.training.subspace.method) > 0;
  };
}

void addPoseSettings(Section& section) {
  section.addSettings(perturbationOf, {"tx", "ty", "scale", "angle"});
  section.row("tx")->addSlider();
  section.row("ty")->addSlider();
  section.row("scale")->addSlider(0.7, 1.3);
  section.row("angle")->addSlider(-30, 30);
  fitPoseSliders(section, {32, 32});
}

void fitPoseSliders(const Section& section, Size size) {
  const double reach = size.height / 5.0;
  for (const char* key : {"tx", "ty"}) section.row(key)->setSliderRange(-reach, reach);
}

void addPerturbationSettings(Section& section) {
  addPoseSettings(section);
  section.addSettings(perturbationOf, {"border", "fill"});
}

void addRecoverySettings(Section& section) {
  section.addSettings({"recovery"});
  section.addSettings({"block", "neighborhood", "passes", "relaxed", "repeat-edge", "solver", "occlusion-rule"},
                      whileRecovering(RecoveryMethod::Mar));
  section.addSettings({"occlusion-threshold"}, whileOccludingBy(OcclusionRule::Threshold));
  section.addSettings({"occlusion-share"}, whileOccludingBy(OcclusionRule::Largest));
  section.addSettings({"matcher"}, whileRecovering(RecoveryMethod::Robust));
  section.addSettings([](Document& document) { return parametersOf(document.setup.settings.recognition.robust); }, {},
                      whileRecovering(RecoveryMethod::Robust));
}

void addSubspaceSettings(Section& section) {
  section.addSettings({"subspace", "dimension", "complement"});
  section.addSettings({"shrinkage"}, std::not_fn(whileSubspaceIs({"pca", "pixels"})));
  section.addSettings({"neighbors"}, whileSubspaceIs({"mfa", "lpp"}));
  section.addSettings({"marginal-pairs"}, whileSubspaceIs({"mfa"}));
}

void addViewSettings(Section& section, const Section::Keys& keys, const Section::Condition& when) {
  section.addSettings([](Document& document) { return parametersOf(document.setup.view); }, keys, when);
}

}  // namespace loupe
