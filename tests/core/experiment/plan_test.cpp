#include "core/experiment/plan.h"

#include <set>

#include "core/experiment/edits.h"
#include "tests/support/matchers.h"
#include "tests/support/small_experiment.h"

namespace loupe::testing {
namespace {

using ::testing::ElementsAre;

TEST(Plan, LaysMethodConditionAndSweepOverTheSettingsInThatOrder) {
  const auto plan = makePlan({.settings = {{"block", "2"}, {"passes", "2"}, {"preset", "paper"}},
                              .conditions = {{"a", {{"passes", "4"}}}, {"b", {}, {{"passes", {"5", "6"}}}}},
                              .sweep = {{"per-subject", {"3", "2"}}},
                              .methods = {{"M", {{"passes", "3"}}}, {"Own", {{"preset", "default"}}}}},
                             smallData());
  EXPECT_THAT(plan->rows, ElementsAre("a, N3T2", "a, N2T3", "b, passes 5", "b, passes 6"));
  const auto program = [&](int row, int method) {
    return plan->cells[plan->cellAt(row, method)].settings.recognition.program;
  };
  EXPECT_EQ(program(0, 0).block, 2);
  EXPECT_EQ(program(0, 0).passes, 4);
  EXPECT_EQ(program(3, 0).passes, 6);
  EXPECT_EQ(program(0, 1).block, ProgramOptions().block);
  EXPECT_EQ(plan->splits, 10);
}

TEST(Plan, FollowsThePapersProtocolOnlyOnADatasetOfItsShape) {
  Experiment experiment{.sweep = {{"per-subject", {"2"}}}, .methods = {{"M"}}};
  experiment.published = {{.dataset = "First", .sweep = {{"per-subject", {"1"}}}},
                          {.dataset = "Same",
                           .subjects = 8,
                           .images = 40,
                           .sweep = {{"per-subject", {"4"}}},
                           .values = {{"N4T1", {{"M", 50}}}}}};
  EXPECT_EQ(makePlan(experiment, smallData())->publishedValue(0), 50);
  experiment.published.back().images = 41;
  const auto other = makePlan(experiment, smallData());
  EXPECT_THAT(other->rows, ElementsAre("N2T3"));
  EXPECT_EQ(other->publication.value_or(Publication{}).dataset, "First");
}

TEST(Plan, RunsATableOverNxTyOnceOnAnotherKindOfSplit) {
  Experiment experiment{.sweep = {{"per-subject", {"4", "3"}}}, .methods = {{"M"}}};
  setThroughout(experiment, "split", "folds");
  const auto plan = makePlan(experiment, smallData());
  EXPECT_THAT(plan->rows, ElementsAre("5-fold"));
  EXPECT_EQ(plan->splits, 5);
}

TEST(Plan, RefusesWhatCannotRunBeforeAnyWork) {
  const auto planOf = [](const Experiment& experiment) {
    return [experiment] { return makePlan(experiment, smallData()); };
  };
  EXPECT_THAT(planOf({}), refusesWith("methods is empty"));
  EXPECT_THAT(planOf({.methods = {{"M", {{"recovery", "best"}}}}}),
              refusesWith(R"(method "M": recovery is "best", but must be none, mar or robust)"));
  EXPECT_THAT(planOf({.methods = {{"M"}, {"M"}}}), refusesWith("occurs twice"));
  EXPECT_THAT(planOf({.methods = {{"M"}}, .baseline = "N"}), refusesWith(R"(baseline is "N", but must be M)"));
  EXPECT_THAT(planOf({.sweep = {{"block", {"4", "99"}}}, .methods = {{"M"}}}), refusesWith(R"(sweep: block is "99")"));
  EXPECT_THAT(planOf({.settings = {{"per-subject", "5"}}, .methods = {{"M"}}}), refusesWith("no probe is left"));
  EXPECT_THAT(planOf({.sweep = {{"shift", std::vector<std::string>(200)}, {"angle", std::vector<std::string>(200)}},
                      .methods = {{"M"}}}),
              refusesWith("the limit is 10000"));
}

TEST(Edits, ASettingReachesEveryCellThatDoesNotNameIt) {
  Experiment experiment{.sweep = {{"per-subject", {"4", "3"}}},
                        .methods = {{"Plain"}, {"Own", {{"preset", "default"}}}, {"Named", {{"passes", "2"}}}}};
  setThroughout(experiment, "passes", "7");
  setThroughout(experiment, "per-subject", "2");
  const auto plan = makePlan(experiment, smallData());
  EXPECT_THAT(plan->rows, ElementsAre("N2T3"));
  for (const auto& [method, passes] : {std::pair{0, 7}, {1, 7}, {2, 2}})
    EXPECT_EQ(plan->cells[method].settings.recognition.program.passes, passes);
}

TEST(Edits, AnAddedMethodHasExactlyItsSettings) {
  Experiment experiment = smallExperiment();
  Settings settings;
  settings.training.subspace.method = "mfa";
  settings.recognition.robust.maxAngle = 33;
  addMethod(experiment, "LDA", settings);
  keepMethods(experiment, {"MAR-LDA", "LDA 2"});
  EXPECT_EQ(makePlan(experiment, smallData())->cells[1].settings, settings);
}

TEST(Probes, StayInTheirBin) {
  CellSetup setup;
  applyOverrides({{"fixed-tx", "-2.5"},
                  {"shift", "0.5"},
                  {"shift-axes", "x"},
                  {"whole-pixels", "true"},
                  {"fixed-angle", "9"},
                  {"angle", "3"}},
                 setup);
  std::set<double> shifts;
  for (int face = 0; face < 100; ++face) {
    const Pose pose = perturbationOf(setup, face, {16, 16}).pose;
    shifts.insert(pose.tx);
    EXPECT_EQ(pose.ty, 0);
    EXPECT_NEAR(pose.angle, 9, 3);
  }
  EXPECT_THAT(shifts, ElementsAre(-3, -2));
}

}  // namespace
}  // namespace loupe::testing
