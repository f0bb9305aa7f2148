#include "core/data/split.h"
#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"
#include "tests/io/import/import_test.h"
#include "tests/support/datasets.h"

namespace loupe::testing {
namespace {

class RealImport : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!realDataset("")) GTEST_SKIP() << "FACELOUPE_DATASETS is not set";
  }
  static std::filesystem::path pathOf(const char* name) { return realDataset(name).value_or(""); }
};

/// Of LDA with no recovery, which shows every fault of a crop.
double percentRight(const Dataset& dataset, int training) {
  const Settings settings{.recognition = {.recovery = RecoveryMethod::None}};
  double right = 0;
  double probes = 0;
  for (int number = 1; number <= 10; ++number) {
    const Split split = makeSplit(dataset, {.perSubject = training, .number = number});
    const Model model = train(dataset.subset(split.training), settings);
    for (const Face& probe : dataset.subset(split.probes).faces) {
      right += recognize(model, probe.image, settings.recognition).ranking[0].subject == probe.subject ? 1 : 0;
      ++probes;
    }
  }
  return 100 * right / probes;
}

TEST_F(RealImport, OrlHasItsPublishedPixelSumAsAFolderAndAsAList) {
  for (const char* name : {"orl", "lists/orl.csv"}) {
    const Dataset dataset = importDataset(pathOf(name), {.size = Size{92, 112}}).dataset;
    long sum = 0;
    for (const Face& face : dataset.faces) sum += (face.image * 255).round().cast<long>().sum();
    EXPECT_EQ(sum, 464'221'104);
    EXPECT_EQ(dataset.subjects.size(), 40);
  }
  EXPECT_FALSE(importDataset(pathOf("orl")).dataset.eyeAligned);
}

TEST_F(RealImport, EveryMatrixFileOpensUprightWithNoFlag) {
  for (const auto& [name, images, subjects, stored] : {std::tuple{"mat/ORL_32x32.mat", 400, 40, Size{32, 32}},
                                                       {"mat/Yale_64x64.mat", 165, 15, {64, 64}},
                                                       {"mat/YaleB_32x32.mat", 2414, 38, {32, 32}},
                                                       {"mat/ORL_XY.mat", 400, 40, {32, 32}},
                                                       {"mat/orlraws10P.mat", 100, 10, {92, 112}},
                                                       {"mat/olivettifaces.mat", 400, 40, {64, 64}}}) {
    const ImportResult result = importDataset(pathOf(name));
    EXPECT_EQ(result.dataset.faces.size(), images) << name;
    EXPECT_EQ(result.dataset.subjects.size(), subjects) << name;
    EXPECT_THAT(result.report.notes, ElementsAre(HasSubstr(toString(stored) + ", column by column"))) << name;
  }
}

TEST_F(RealImport, RawYaleCropsAutomaticallyAsWellAsByItsEyeFile) {
  const ImportResult marked = importDataset(pathOf("yale/yalefaces"), {.eyes = pathOf("yale/eyes.csv")});
  EXPECT_THAT(marked.report.warnings, ElementsAre(finding("subject13.glasses", "implausible")));
  EXPECT_EQ(marked.report.duplicates.size(), 9);

  const ImportResult found = importDataset(pathOf("yale/yalefaces"));
  ASSERT_EQ(found.dataset.faces.size(), 165);
  EXPECT_EQ(found.report.duplicates, marked.report.duplicates);
  EXPECT_GT(percentRight(found.dataset, 6), percentRight(marked.dataset, 6) - 2);
}

}  // namespace
}  // namespace loupe::testing
