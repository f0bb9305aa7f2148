#include "core/experiment/statistics.h"

#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include "core/base/random.h"
#include "core/experiment/tables.h"
#include "tests/support/small_experiment.h"

namespace loupe::testing {
namespace {

TEST(Statistics, StudentQuantilesMatchTheTables) {
  for (const auto& [degrees, quantile] :
       {std::pair{1, 12.7062}, {2, 4.3027}, {3, 3.1824}, {9, 2.2622}, {30, 2.0423}, {1000, 1.9623}}) {
    EXPECT_NEAR(studentQuantile(degrees), quantile, 1e-4) << degrees;
  }
}

TEST(Statistics, IntervalsCoverTheTrueMeanNineteenTimesInTwenty) {
  Random random(5);
  int covered = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const Estimate estimate =
        estimateMean(std::vector{random.normal(), random.normal(), random.normal(), random.normal()});
    covered += std::abs(estimate.mean) < estimate.margin ? 1 : 0;
  }
  EXPECT_NEAR(covered, 3800, 45);
  EXPECT_TRUE(std::isnan(estimateMean(std::vector{1.0}).margin));
}

/// Ten probes, of which `right` are right in 2 dimensions, and one more in 1.
Trial plantedTrial(int right) {
  Trial trial{.dimension = 2, .dimensions = 2};
  for (int probe = 0; probe < 10; ++probe) {
    trial.outcomes.push_back({.rank = probe < right ? 1 : 3});
    if (probe <= right) trial.outcomes.back().turns = probe < right ? std::vector{1} : std::vector{1, 2};
  }
  return trial;
}

TEST(Summary, PairsTheSplitsAndKeepsBestOnTestApart) {
  Experiment experiment{.splits = 3, .methods = {{"A"}, {"B"}}};
  experiment.published = {
      {.source = "A paper", .dataset = "X", .values = {{"N4T1", {{"B", 12.5}}}}, .doubtful = {"B"}, .doubt = "Odd."}};
  loupe::Run run{makePlan(experiment, smallData())};
  for (const int right : {1, 4, 7})
    run.splits.push_back(std::make_shared<SplitResult>(SplitResult{plantedTrial(right), plantedTrial(right + 2)}));

  const std::vector<CellSummary> summaries = summarize(run);
  EXPECT_DOUBLE_EQ(summaries[1].accuracy.mean, 60);
  EXPECT_NEAR(summaries[1].accuracy.margin, 4.3027 * 30 / std::sqrt(3), 0.01);
  EXPECT_DOUBLE_EQ(summaries[1].bestOnTest.mean, 70);
  EXPECT_NEAR(summaries[1].difference.mean, 20, 1e-9);
  EXPECT_NEAR(summaries[1].difference.margin, 0, 1e-9);
  EXPECT_DOUBLE_EQ(passRate(run, 0, beyondRank(3)).mean, 100);

  const Table table = resultsTable(run, summaries);
  ASSERT_EQ(table.lines.size(), 3);
  EXPECT_EQ(table.lines[0].entries[1].plain(), "60.0 ± 74.5");
  EXPECT_TRUE(table.lines[0].entries[1].strong && !table.lines[0].entries[0].strong);
  EXPECT_EQ(table.lines[2].label, "published (X)");
  EXPECT_EQ(table.lines[2].entries[1].plain(), "12.5†");
  EXPECT_EQ(differencesTable(run, summaries).lines[0].entries[0].plain(), "+20.0 ± 0.0");
}

}  // namespace
}  // namespace loupe::testing
