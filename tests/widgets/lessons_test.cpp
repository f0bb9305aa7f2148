// What the lessons' captions claim, checked on the scenes that they are shown with.

#include "widgets/scenes/lessons.h"

#include <gmock/gmock.h>

#include "core/base/parallel.h"
#include "core/image/warp.h"
#include "tests/support/datasets.h"
#include "widgets/inspect/survey.h"
#include "widgets/subspace/subspace_study.h"

namespace loupe::testing {
namespace {

Image steepnessOf(const Image& image) {
  const Index rows = image.rows() - 1;
  const Index columns = image.cols() - 1;
  const Image corner = image.topLeftCorner(rows, columns);
  return (image.topRightCorner(rows, columns) - corner).abs() + (image.bottomLeftCorner(rows, columns) - corner).abs();
}

double meanWhere(const Mask& chosen, const Image& values) {
  return chosen.select(values, 0).sum() / static_cast<double>(chosen.count());
}

Mask occluderOf(const Attempt& attempt) {
  return fitted(attempt.setup.perturbation, sizeOf(attempt.probe)).occluder.mask;
}

class LessonClaims : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const auto source = GetParam() == kDemoSource ? std::filesystem::path(kDemoSource) : realDataset(GetParam());
    if (!source) GTEST_SKIP() << "FACELOUPE_DATASETS is not set";
    // One for each dataset, so that the tests share what its trainer keeps.
    static std::map<std::string, std::shared_ptr<const Divided>> opened;
    std::shared_ptr<const Divided>& divided = opened[GetParam()];
    if (!divided) {
      divided =
          std::make_shared<const Divided>(divide(std::make_shared<const Loaded>(load(*source, {}, nullptr, {})), {}));
    }
    divided_ = divided;
  }

  /// Both count from 1, as the window does.
  [[nodiscard]] loupe::Setup scene(int lesson, int number) const {
    const loupe::Setup written = readLesson(lessonFiles().at(lesson - 1)).scenes.at(number - 1).setup;
    return adaptLesson(written, {}, divided_->dataset().size().height);
  }
  [[nodiscard]] std::shared_ptr<const Trained> trainedFor(const loupe::Setup& setup) const {
    return std::make_shared<const Trained>(trainOn(divided_, setup.settings.training, {}));
  }
  [[nodiscard]] int rightWithoutRecovery(const loupe::Setup& setup) const {
    return makeSurvey(trainedFor(setup), surveySetup(RecoveryMethod::None, setup), nullptr, {}).rightCount();
  }
  /// The mean of a measure over a few probes, since a lesson is shown on whichever the user has chosen.
  [[nodiscard]] double typical(const loupe::Setup& setup, const std::function<double(const Attempt&)>& measure) const {
    constexpr int kProbes = 5;
    const auto trained = trainedFor(setup);
    const FaceIndices& probes = divided_->split.probes;
    const std::vector<double> values = parallelMap(kProbes, {}, {}, [&](Index i) {
      loupe::Setup chosen = setup;
      chosen.probe = probes[i * probes.size() / kProbes];
      return measure(makeAttempt(trained, chosen, nullptr, {}));
    });
    return std::reduce(values.begin(), values.end()) / kProbes;
  }
  [[nodiscard]] SubspaceStudy studyOf(const loupe::Setup& setup) const {
    return studySubspace({trainedFor(setup), setup}, {});
  }

 private:
  std::shared_ptr<const Divided> divided_;
};

TEST_P(LessonClaims, EigenfacesDrawAndFisherfacesSeparate) {
  const auto errorFromW = [this](const loupe::Setup& setup) {
    const SubspaceStudy study = studyOf(setup);
    return (study.fromW - study.face).square().mean();
  };
  EXPECT_LT(errorFromW(scene(1, 1)), 0.7 * errorFromW(scene(1, 2))) << "raising d adds detail";
  EXPECT_LT(errorFromW(scene(1, 1)), errorFromW(scene(1, 3))) << "Fisherfaces are not built to look like faces";
  const auto rightWithFive = [this](loupe::Setup setup) {
    setup.settings.training.subspace.dimension = 5;
    return rightWithoutRecovery(setup);
  };
  EXPECT_GT(rightWithFive(scene(1, 3)), rightWithFive(scene(1, 1)));
}

TEST_P(LessonClaims, OnePixelBreaksLdaAndRecoveryUndoesIt) {
  EXPECT_LT(rightWithoutRecovery(scene(2, 2)), 0.9 * rightWithoutRecovery(scene(2, 1)));
  const auto errorAtEdgesOverElsewhere = [](const Attempt& attempt) {
    const Image steepness = steepnessOf(attempt.probe);
    const Image error = attempt.recovery().error.topLeftCorner(steepness.rows(), steepness.cols()).abs();
    return meanWhere(steepness > steepness.mean(), error) / meanWhere(steepness <= steepness.mean(), error);
  };
  EXPECT_GT(typical(scene(2, 3), errorAtEdgesOverElsewhere), 1.1);
  EXPECT_TRUE(findPlainFailure(*trainedFor(scene(2, 3)), scene(2, 3), {}).has_value());
  const auto missedShift = [](const Attempt& attempt) {
    return std::abs(attempt.relativePose().tx - attempt.setup.perturbation.pose.tx);
  };
  EXPECT_LT(typical(scene(2, 4), missedShift), 0.75);
}

TEST_P(LessonClaims, TheComplementLeavesLessErrorAndServesEveryMethod) {
  const auto error = [](const Attempt& attempt) { return attempt.recovery().program->objective; };
  const double withAll = typical(scene(3, 4), error);
  EXPECT_LT(typical(scene(3, 3), error), 0.9 * typical(scene(3, 1), error));
  EXPECT_LT(withAll, typical(scene(3, 3), error));
  for (const char* method : {"pca", "mfa"}) {
    loupe::Setup other = scene(3, 4);
    other.settings.training.subspace.method = method;
    EXPECT_NEAR(typical(other, error), withAll, 1e-3 * withAll) << method;
  }
}

TEST_P(LessonClaims, SquaresSpreadAnOccluderAndAbsoluteValuesFindIt) {
  const auto errorOutside = [](const Attempt& attempt) {
    return meanWhere(!occluderOf(attempt), attempt.recovery().error.abs());
  };
  const auto errorEverywhere = [](const Attempt& attempt) { return attempt.recovery().error.abs().mean(); };
  const auto found = [](const Attempt& attempt) {
    return overlap(attempt.recovery().mask, undoPose(occluderOf(attempt), attempt.recovery().pose));
  };
  EXPECT_GT(typical(scene(4, 2), errorOutside), 1.1 * typical(scene(4, 1), errorEverywhere));
  EXPECT_LT(typical(scene(4, 3), errorOutside), typical(scene(4, 2), errorOutside));
  const auto maskedInsideLessOutside = [](const Attempt& attempt) {
    const Image masked = attempt.recovery().mask.cast<float>();
    return meanWhere(occluderOf(attempt), masked) - meanWhere(!occluderOf(attempt), masked);
  };
  EXPECT_GT(typical(scene(4, 3), maskedInsideLessOutside), 0.25);
  EXPECT_GT(typical(scene(4, 4), found), 1.5 * typical(setupFor(RecoveryMethod::Mar, scene(4, 4)), found));
}

TEST_P(LessonClaims, SmallBlocksFitCloserAndWideWindowsReachFurtherButBlur) {
  const auto error = [](const Attempt& attempt) { return attempt.recovery().program->objective; };
  const auto reached = [](const Attempt& attempt) { return attempt.recovery().pose.tx; };
  const auto sharpness = [](const Attempt& attempt) { return steepnessOf(attempt.recovery().amended).mean(); };
  EXPECT_LT(typical(scene(5, 2), error), typical(scene(5, 1), error));
  const double narrow = typical(scene(5, 3), reached);
  EXPECT_LE(narrow, 1);
  EXPECT_GT(typical(scene(5, 4), reached), narrow + 0.3);
  EXPECT_LT(typical(scene(5, 4), sharpness), typical(scene(5, 3), sharpness));
  EXPECT_GT(typical(scene(5, 5), reached), narrow + 0.3);
}

TEST_P(LessonClaims, SelectionKeepsOneOfEachBagAndBagsHelpWithShifts) {
  const auto trained = trainedFor(scene(6, 3));
  const Training& training = trained->training;
  EXPECT_EQ(training.rounds.at(scene(6, 1).view.bagRound - 1).size(), training.instancePoses.size());
  std::set<int> bagsKept;
  const auto bags = static_cast<int>(trained->divided->split.training.size());
  for (const int instance : training.rounds.back())
    bagsKept.insert(instance * bags / std::ssize(training.instancePoses));
  EXPECT_EQ(bagsKept.size(), bags);

  loupe::Setup single = scene(6, 4);
  single.settings.training.mode = TrainingMode::Single;
  EXPECT_GT(rightWithoutRecovery(scene(6, 4)), rightWithoutRecovery(single));
}

INSTANTIATE_TEST_SUITE_P(On, LessonClaims, ::testing::Values("demo", "orl"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace loupe::testing
