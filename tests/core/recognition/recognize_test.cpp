#include "core/recognition/recognize.h"

#include <numeric>
#include <set>

#include "core/data/demo_faces.h"
#include "core/data/split.h"
#include "core/recognition/rejection.h"
#include "core/recognition/trainer.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

constexpr std::array kRecoveries = {RecoveryMethod::None, RecoveryMethod::Mar, RecoveryMethod::Robust};
constexpr Size kSmall{20, 24};

Settings withoutRecovery() { return {.recognition = {.recovery = RecoveryMethod::None}}; }

int errorsOn(const Model& model, const Dataset& probes, const PerturbationRange& range, RecognitionOptions options) {
  Random random(7);
  int errors = 0;
  for (const Face& face : probes.faces) {
    const Image probe = perturb(face, drawPerturbation(range, probes.size(), random));
    errors += recognize(model, probe, options).ranking.front().subject == face.subject ? 0 : 1;
  }
  return errors;
}

void expectSound(const Recognition& result) {
  const Recovery& recovery = result.recovery;
  EXPECT_TRUE(result.embedding.allFinite() && recovery.reconstruction.allFinite() && recovery.error.allFinite());
  EXPECT_TRUE(std::isfinite(recovery.pose.tx + recovery.pose.ty + recovery.pose.scale + recovery.pose.angle));
  for (const Match& candidate : result.ranking) EXPECT_TRUE(std::isfinite(candidate.distance));
}

class DemoSplit : public ::testing::Test {
 protected:
  const Dataset dataset = generateDemoFaces({.subjects = 20, .imagesPerSubject = 8});
  const Split split = makeSplit(dataset, {});
  const Dataset training = dataset.subset(split.training);
  const Dataset probes = dataset.subset(split.probes);
};

TEST_F(DemoSplit, EachRecoveryMakesFewerErrorsThanTheLast) {
  const Model model = prepareFor(train(training, paperSettings()), {});
  const auto errors = [&](RecoveryMethod method) {
    return errorsOn(model, probes, kMixedMisalignment, {.recovery = method, .metric = Metric::Euclidean});
  };
  const int mar = errors(RecoveryMethod::Mar);
  EXPECT_LT(mar, errors(RecoveryMethod::None));
  EXPECT_LT(errors(RecoveryMethod::Robust), mar);
}

TEST_F(DemoSplit, BagsHelpWithMisalignedProbes) {
  const PerturbationRange noisy{.shift = 2, .scale = 0.08, .angle = 8};
  const Trainer trainer(training);
  Settings settings = withoutRecovery();
  const int single = errorsOn(trainer.train(settings).model, probes, noisy, settings.recognition);
  for (const TrainingMode mode : {TrainingMode::Virtual, TrainingMode::MultipleInstance}) {
    settings.training.mode = mode;
    settings.training.galleryBags = settings.recognition.probeBags = true;
    EXPECT_LT(errorsOn(trainer.train(settings).model, probes, noisy, settings.recognition), 0.7 * single);
  }
}

TEST(Recognize, EveryMethodRecoveryAndNormalisationKnowsAGalleryFace) {
  const Dataset dataset = generateDemoFaces({.subjects = 5, .imagesPerSubject = 3, .size = kSmall});
  const Trainer trainer(dataset);
  for (int normalization = 0; normalization < std::ssize(normalizationChoices()); ++normalization) {
    for (const SubspaceMethod& method : subspaceMethods()) {
      Settings settings;
      settings.training.normalization = static_cast<Normalization>(normalization);
      settings.training.subspace.method = method.name;
      const Model model = trainer.train(settings).model;
      for (const RecoveryMethod recovery : kRecoveries) {
        const Recognition result = recognize(model, dataset.faces[7].image, {recovery, Matcher::Subspace});
        EXPECT_EQ(result.ranking.front().face, 7) << method.name << ", normalisation " << normalization;
        EXPECT_TRUE(result.accepted);
      }
    }
  }
}

TEST(Recognize, CallsAFlatProbeNoFace) {
  const Model model = train(patternDataset(4, 3, kSmall, 1));
  for (const RecoveryMethod recovery : kRecoveries) {
    for (const float grey : {0.0F, 0.5F, 1.0F}) {
      const Recognition result = recognize(model, Image::Constant(24, 20, grey), {recovery});
      expectSound(result);
      EXPECT_EQ(result.recovery.status, RecoveryStatus::NotAFace);
      EXPECT_FALSE(result.accepted);
    }
  }
  EXPECT_THAT([&] { (void)recognize(model, Image::Zero(20, 24), {}); }, refusesWith("24x20"));
  EXPECT_THAT([&] { (void)recognize(model, Image::Constant(24, 20, NAN), {}); }, refusesWith("not a number"));
}

TEST(Trainer, CopesWithOneImageASubjectAndWithCopies) {
  Dataset copies = patternDataset(2, 3, kSmall, 2);
  for (Face& face : copies.faces) face.image = copies.faces[3 * face.subject].image;
  for (const Dataset& dataset : {patternDataset(4, 1, kSmall, 1), copies}) {
    for (const SubspaceMethod& method : subspaceMethods()) {
      const Model model = train(dataset, {.training = {.subspace = {.method = std::string(method.name)}}});
      for (const RecoveryMethod recovery : kRecoveries) {
        const Recognition result = recognize(model, dataset.faces[3].image, {recovery});
        expectSound(result);
        EXPECT_EQ(result.ranking.front().subject, dataset.faces[3].subject) << method.name;
      }
    }
  }
}

TEST(Trainer, SaysWhatIsWrongWithItsInput) {
  EXPECT_THAT([] { (void)train({}); }, refusesWith("no images"));
  EXPECT_THAT([] { (void)train(patternDataset(1, 4, kSmall, 1)); }, refusesWith("two subjects"));
  EXPECT_THAT([] { (void)train(patternDataset(4, 1, kSmall, 1), paperSettings()); }, refusesWith("shrinkage above 0"));
  Dataset dataset = patternDataset(3, 2, kSmall, 1);
  EXPECT_THAT([&] { (void)train(dataset, {.training = {.subspace = {.shrinkage = 2}}}); }, refusesWith("from 0 to 1"));
  for (Face& face : dataset.faces) face.image = dataset.faces[0].image;
  EXPECT_THAT([&] { (void)train(dataset); }, refusesWith("all the same"));
  dataset.faces[3].image = Image::Zero(5, 5);
  EXPECT_THAT([&] { (void)train(dataset); }, refusesWith("p1/1: is 5x5"));
}

TEST(Trainer, SharesTheProgramsBasisOnlyWhileItIsTheSame) {
  const Trainer trainer(patternDataset(4, 3, kSmall, 1));
  Settings settings = withoutRecovery();
  const Model lda = trainer.train(settings).model;
  settings.training.subspace.method = "mfa";
  EXPECT_EQ(trainer.train(settings).model.programBasis, lda.programBasis);
  settings.training.subspace = {.complement = 2};
  EXPECT_NE(trainer.train(settings).model.programBasis, lda.programBasis);
}

TEST(Settings, KeysAreUniqueAndDefaultsAllowed) {
  for (Settings settings : {Settings{}, paperSettings()}) {
    std::set<std::string> keys;
    for (const Parameter& parameter : parametersOf(settings)) EXPECT_TRUE(keys.insert(parameter.info().key).second);
    EXPECT_NO_THROW(checkRanges(parametersOf(settings)));
  }
}

TEST(Enrol, AddsASubjectWithoutChangingTheSubspace) {
  const Dataset all = generateDemoFaces({.subjects = 7, .imagesPerSubject = 4});
  FaceIndices known(24);
  std::iota(known.begin(), known.end(), 0);
  Dataset training = all.subset(known);
  training.subjects.pop_back();
  const Model before = train(training);
  const Model after = enrol(before, all.subset({{24, 25, 26, 27}}));
  EXPECT_TRUE(after.subspace.directions == before.subspace.directions);
  for (const RecoveryMethod recovery : kRecoveries) {
    const Recognition result = recognize(after, all.faces[25].image, {recovery});
    EXPECT_EQ(after.subjects().at(result.ranking.front().subject), all.subjects.back());
  }
}

TEST(Rejection, ThresholdHoldsForNewStrangers) {
  const Dataset all = generateDemoFaces({.subjects = 100, .imagesPerSubject = 5, .size = kSmall});
  FaceIndices known(200);
  std::iota(known.begin(), known.end(), 0);
  const Settings settings = withoutRecovery();
  const HeldOutDistances distances = measureHeldOutDistances(all.subset(known), settings);
  Model model = train(all.subset(known), settings);
  model.rejection = calibrateRejection(distances, 0.1);
  int accepted = 0;
  for (int i = 200; i < 500; ++i)
    accepted += recognize(model, all.faces[i].image, settings.recognition).accepted ? 1 : 0;
  EXPECT_NEAR(accepted / 300.0, 0.1, 0.07);
  EXPECT_LT(falseRejectRate(distances, model.rejection->threshold), 0.6);
  EXPECT_THAT([&] { (void)calibrateRejection(distances, 0.001); }, refusesWith("too few"));
}

}  // namespace
}  // namespace loupe::testing
