#include "core/io/experiment/experiment_data.h"

#include "core/experiment/runner.h"
#include "core/experiment/summary.h"
#include "core/io/experiment/split_file.h"
#include "core/io/files.h"
#include "core/io/mat/mat_writer.h"
#include "tests/support/datasets.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

void saveSplit(const std::filesystem::path& path, std::initializer_list<float> training,
               std::initializer_list<float> probes) {
  saveMat(path, {{"trainIdx", Matrix({training})}, {"testIdx", Matrix(Matrix({probes}).transpose())}});
}

TEST(SplitFile, ReadsAFolderInNaturalOrderCountingFromOne) {
  const ScratchFolder scratch;
  saveSplit(scratch / "10.mat", {1}, {2});
  saveSplit(scratch / "2.MAT", {4, 1}, {3, 2});
  saveFile(scratch / "README", "clutter");
  EXPECT_EQ(readSplits(scratch.path()), (std::vector<Split>{{{0, 3}, {1, 2}}, {{0}, {1}}}));
}

TEST(SplitFile, RefusesIndicesFromZeroAndLeaks) {
  const ScratchFolder scratch;
  const auto read = [&] { return readSplits(scratch / "s.mat"); };
  saveSplit(scratch / "s.mat", {0, 1}, {2});
  EXPECT_THAT(read, refusesWith("s.mat: trainIdx holds 0"));
  saveSplit(scratch / "s.mat", {1, 2}, {2, 3});
  EXPECT_THAT(read, refusesWith("image 2 is both a probe and in the gallery"));
}

TEST(SplitFile, ReadsDengCaisSplits) {
  const auto folder = realDataset("mat/splits/ORL_4Train");
  if (!folder) GTEST_SKIP() << "FACELOUPE_DATASETS is not set";
  const std::vector<Split> splits = readSplits(*folder);
  ASSERT_EQ(splits.size(), 50);
  EXPECT_EQ(splits.back().training.size(), 160);
  EXPECT_EQ(splits.back().probes.size(), 240);
}

TEST(SeparateSets, MatchSubjectsByNameAndLeaveOutStrangers) {
  const Dataset all = patternDataset(6, 3, {16, 16}, 1);
  const auto import = [&all](const std::string& source, const ImportOptions&) {
    if (source == "gallery") return all.subset(std::vector{0, 3, 6});
    if (source == "training") return all.subset(std::vector{9, 10, 11, 12, 13, 14, 15, 16});
    return Dataset{"probes",
                   {"p2", "p0", "nobody"},
                   {{all.faces[7].image, 0, ""}, {all.faces[1].image, 1, ""}, {all.faces[17].image, 2, ""}}};
  };
  const ExperimentFile file{{.splits = 2, .methods = {{"M", {{"subspace", "pixels"}, {"recovery", "none"}}}}},
                            {.dataset = "gallery", .probeSet = "probes", .trainingSet = "training"}};
  const auto run = finishRun({planExperiment(file, import)});
  EXPECT_EQ(run.plan->data.listedSplits, (std::vector<Split>{{{6, 7, 8, 9, 10, 11, 12, 13}, {3, 4, 5}, {0, 1, 2}}}));
  EXPECT_EQ(summarizeCell(run, 0).probes, 4);
  EXPECT_EQ(summarizeCell(run, 0).accuracy.mean, 100);
  EXPECT_THAT(notesOf(run), ::testing::Contains(::testing::HasSubstr("1 of 3 probes are left out")));
}

}  // namespace
}  // namespace loupe::testing
