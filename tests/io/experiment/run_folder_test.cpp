#include "core/io/experiment/run_folder.h"

#include "core/experiment/runner.h"
#include "core/io/experiment/experiment_data.h"
#include "core/io/files.h"
#include "tests/support/matchers.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_experiment.h"

namespace loupe::testing {
namespace {

class RunFolder : public ::testing::Test {
 protected:
  loupe::Run runHere(const Experiment& experiment, bool restart = false) {
    found = -1;
    const auto note = [this](const loupe::Run& run) { found = found < 0 ? run.finished() : found; };
    return runInFolder(makePlan(experiment, smallData()), {"demo"}, scratch.path(), {restart, note});
  }

  ScratchFolder scratch;
  int found = -1;  ///< How many splits the last run did not have to do.
};

TEST_F(RunFolder, GoesOnFromTheSplitsThatItHolds) {
  Experiment shorter = smallExperiment();
  shorter.splits = 2;
  const auto first = runHere(shorter);
  const auto longer = runHere(smallExperiment());
  EXPECT_EQ(found, 2);
  EXPECT_TRUE(*longer.splits[1] == *first.splits[1]);
  EXPECT_TRUE(withoutTimes(longer) == withoutTimes(finishRun({longer.plan})));
}

TEST_F(RunFolder, RunsADamagedSplitAgain) {
  const auto whole = runHere(smallExperiment());
  const std::filesystem::path second = scratch / "splits/002.outcomes";
  std::string flipped = readFile(second, 1'000'000);
  flipped[flipped.size() / 2] ^= 1;
  for (const std::string& damaged : {flipped, flipped.substr(0, 30), std::string()}) {
    saveFile(second, damaged);
    EXPECT_TRUE(withoutTimes(runHere(smallExperiment())) == withoutTimes(whole));
    EXPECT_EQ(found, 1);
  }
}

TEST_F(RunFolder, NeverMixesOrOverwritesAnotherRunUnasked) {
  const auto first = runHere(smallExperiment());
  Experiment other = smallExperiment();
  other.seed = 2;
  other.splits = 1;
  EXPECT_THAT([&] { runHere(other); }, refusesWith("holds a run with other settings"));
  const auto otherData =
      makePlan(smallExperiment(), {std::make_shared<const Dataset>(patternDataset(8, 5, {16, 16}, 4))});
  EXPECT_THAT([&] { runInFolder(otherData, {"demo"}, scratch.path()); }, refusesWith("holds a run on other data"));
  EXPECT_EQ(loadRun(first.plan, scratch.path()).finished(), 3);

  runHere(other, true);
  EXPECT_EQ(found, 0);
  EXPECT_FALSE(exists(scratch / "splits/002.outcomes"));
}

TEST_F(RunFolder, LeftoversOfAnotherRunAreNotTakenForThisOnes) {
  runHere(smallExperiment());
  remove(scratch / "splits/001.outcomes");
  Experiment other = smallExperiment();
  other.seed = 2;
  EXPECT_THAT([&] { runHere(other); }, refusesWith("holds a run with other settings"));
}

TEST_F(RunFolder, ItsOutcomesDoNotPassForThoseOfAnEditedManifest) {
  runHere(smallExperiment());
  ExperimentFile manifest = loadExperiment(scratch / "manifest.json");
  manifest.experiment.methods[0].name = "Renamed";
  EXPECT_EQ(loadRun(makePlan(manifest.experiment, smallData()), scratch.path()).finished(), 3);
  manifest.experiment.settings.emplace_back("shift", "1");
  saveExperiment(scratch / "manifest.json", manifest);
  runHere(manifest.experiment);
  EXPECT_EQ(found, 0);
}

TEST_F(RunFolder, LeavesOtherFilesAlone) {
  saveFile(scratch / "table.tex", "mine");
  EXPECT_THAT([&] { runHere(smallExperiment(), true); }, refusesWith("table.tex: is not a run's"));
  remove(scratch / "table.tex");

  runHere(smallExperiment());
  makeFolder(scratch / "plots");
  for (const char* name : {"plots/roc-still.pdf", "plots/rocks.pdf", "plots/roc.py"}) saveFile(scratch / name, "");
  runHere(smallExperiment(), true);
  EXPECT_FALSE(exists(scratch / "plots/roc-still.pdf"));
  EXPECT_TRUE(exists(scratch / "plots/rocks.pdf") && exists(scratch / "plots/roc.py"));
}

TEST_F(RunFolder, ServesOneRunAtATime) {
  const auto plan = makePlan(smallExperiment(), smallData());
  const auto intrude = [&](const loupe::Run& run) { saveRun(run, {"demo"}, scratch.path()); };
  EXPECT_THAT([&] { runInFolder(plan, {"demo"}, scratch.path(), {.onResults = intrude}); },
              refusesWith("another run is using"));
}

TEST_F(RunFolder, ItsManifestRerunsItOnTheSameDataOnly) {
  const auto first = runHere(smallExperiment());
  const ExperimentFile manifest = loadExperiment(scratch / "manifest.json");
  const auto plan = planExperiment(manifest, [](auto&&...) { return *smallData().dataset; });
  EXPECT_TRUE(withoutTimes(finishRun({plan})) == withoutTimes(first));
  EXPECT_THAT([&] { return planExperiment(manifest, [](auto&&...) {
                      return patternDataset(8, 5, {16, 16}, 4);
                    }); },
              refusesWith("has changed since this run"));
}

}  // namespace
}  // namespace loupe::testing
