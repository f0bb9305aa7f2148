#include "core/experiment/runner.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/data/demo_faces.h"
#include "core/experiment/dimension_choice.h"
#include "core/experiment/failures.h"
#include "core/recognition/recognize.h"
#include "tests/support/matchers.h"
#include "tests/support/small_experiment.h"

namespace loupe::testing {
namespace {

const Run& smallRun() {
  static const Run run = finishRun({makePlan(smallExperiment(), smallData())});
  return run;
}

/// As a user of the library would, with nothing shared.
Recognition recognizeAgain(const Replay& replay, const Dataset& dataset) {
  const SplitOptions& options = replay.setup.split;
  const TrainingFaces faces = trainingFaces(dataset, makeSplit(dataset, options), options);
  const Trainer trainer = faces.gallery ? Trainer(faces.training, *faces.gallery) : Trainer(faces.training);
  const Settings& settings = replay.setup.settings;
  return recognize(trainer.train(settings).model, perturb(dataset.faces[replay.face], replay.perturbation),
                   settings.recognition);
}

TEST(Runner, EveryOutcomeCanBeReplayedOnItsOwn) {
  const auto& run = smallRun();
  for (int method = 0; method < run.plan->methodCount(); ++method) {
    const ProbeQuery everyProbe{run.plan->cellAt(1, method), beyondRank(0)};
    for (const Failure& failure : findFailures(run, everyProbe)) {
      const Recognition again = recognizeAgain(replayOf(run, everyProbe, failure), run.plan->dataset());
      ASSERT_EQ(again.ranking.front().subject, failure.outcome->predicted) << method;
      ASSERT_NEAR(again.ranking[failure.outcome->rank - 1].distance, failure.outcome->distance, 1e-3) << method;
    }
  }
}

TEST(Runner, ACurvesPointIsWhatThatDimensionGives) {
  const auto& run = smallRun();
  const ProbeQuery atTwo{run.plan->cellAt(1, 1), beyondRank(0), "", 2};
  const Dataset& dataset = run.plan->dataset();
  const std::vector<Failure> probes = findFailures(run, atTwo);
  const auto right = std::ranges::count_if(probes, [&](const Failure& probe) {
    return recognizeAgain(replayOf(run, atTwo, probe), dataset).ranking.front().subject ==
           dataset.faces[probe.outcome->face].subject;
  });
  EXPECT_NEAR(accuracyByDimension(run, atTwo.cell)[1].mean, 100.0 * right / probes.size(), 1e-9);
}

TEST(Runner, GivesTheSameOnOneThreadAndWhenResumed) {
  loupe::Run resumed = smallRun();
  resumed.splits.resize(1);
  withThreads(1, [&] { resumed = finishRun(resumed); });
  EXPECT_TRUE(withoutTimes(resumed) == withoutTimes(smallRun()));
}

TEST(Runner, AMethodDoesNotDependOnItsCompany) {
  Experiment alone = smallExperiment();
  alone.methods.erase(alone.methods.begin(), alone.methods.end() - 1);
  alone.conditions.erase(alone.conditions.begin());
  EXPECT_TRUE(withoutTimes(finishRun({makePlan(alone, smallData())})).back().back() ==
              withoutTimes(smallRun()).back().back());
}

TEST(Runner, TheProbesHaveNoSayInTheDimension) {
  const auto& run = smallRun();
  for (int split = 0; split < run.finished(); ++split) {
    for (int method = 1; method < run.plan->methodCount(); ++method) {
      EXPECT_EQ(run.trial(run.plan->cellAt(0, method), split).dimension,
                run.trial(run.plan->cellAt(1, method), split).dimension);
    }
  }
}

TEST(DimensionChooser, DropsDimensionsThatHoldOnlyNoise) {
  // Identity lies in two strong directions; sixty weaker ones together drown it.
  Random random(2);
  Dataset dataset{"planted", std::vector<std::string>(16), {}};
  for (int face = 0; face < 160; ++face) {
    Vector pixels = randomMatrix(64, 1, random);
    pixels.head(2) << 2.5F * static_cast<float>(face % 4), 2.5F * static_cast<float>(face % 16 >> 2);
    dataset.faces.push_back({toImage(pixels, {8, 8}), face % 16, ""});
  }
  const TrainingOptions pca{.subspace = {.method = "pca", .components = kAll}};
  EXPECT_THAT(DimensionChooser(dataset).choose(pca, Metric::Euclidean, 64),
              ::testing::AllOf(::testing::Ge(2), ::testing::Le(16)));
  EXPECT_EQ(DimensionChooser(patternDataset(4, 1, {8, 8}, 1)).choose(pca, Metric::Euclidean, 3), 3);
}

TEST(Runner, ThresholdsLetInTheStatedShareOfImpostors) {
  const auto& run = smallRun();
  const ProbeQuery everyProbe{run.plan->cellAt(1, 0), beyondRank(0)};
  const float threshold = run.trial(everyProbe.cell, 0).thresholds[20];
  ASSERT_DOUBLE_EQ(falseAcceptRates()[20], 0.1);
  int accepted = 0;
  for (const Failure& probe : findFailures(run, everyProbe)) {
    if (probe.split > 0) continue;
    for (const Match& match : recognizeAgain(replayOf(run, everyProbe, probe), run.plan->dataset()).ranking) {
      accepted +=
          match.subject != run.plan->dataset().faces[probe.outcome->face].subject && match.distance < threshold ? 1 : 0;
    }
  }
  EXPECT_EQ(accepted, 16 * 7 / 10);
}

TEST(Runner, MeasuresThePoseErrorOfTheAddedMotion) {
  const Experiment experiment{.splits = 1,
                              .settings = {{"fixed-tx", "2"}, {"measure", "tx-error"}, {"probe-limit", "10"}},
                              .methods = {{"None", {{"recovery", "none"}}}, {"Robust"}}};
  const auto faces = std::make_shared<const Dataset>(generateDemoFaces({.subjects = 8, .imagesPerSubject = 6}));
  const std::vector<CellSummary> summaries = summarize(finishRun({makePlan(experiment, {faces})}));
  EXPECT_DOUBLE_EQ(summaries[0].measured.mean, 2);
  EXPECT_LT(summaries[1].measured.mean, 0.4);
  EXPECT_EQ(summaries[1].probes, 10);
}

TEST(Runner, StopsWhenCancelledAndKeepsTheFinishedSplits) {
  std::stop_source stop;
  const Progress progress(stop.get_token(), [&stop](double fraction, std::string_view) {
    if (fraction > 0.5) stop.request_stop();
  });
  int finished = 0;
  EXPECT_THROW((void)finishRun({smallRun().plan}, progress, [&](const auto& run) { finished = run.finished(); }),
               Cancelled);
  EXPECT_EQ(finished, 1);
}

}  // namespace
}  // namespace loupe::testing
