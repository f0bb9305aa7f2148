#include <nlohmann/json.hpp>

#include "core/data/demo_faces.h"
#include "core/data/perturbation.h"
#include "core/io/files.h"
#include "core/io/qt_image.h"
#include "tests/support/command_line.h"
#include "tests/support/matchers.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;

/// Twelve people in a folder each, a thirteenth who is not, and a shifted probe of the third.
class CommandLine : public ::testing::Test {
 protected:
  CommandLine() {
    for (int i = 0; i < std::ssize(dataset.faces); ++i) {
      const Face& face = dataset.faces[i];
      const std::filesystem::path place =
          face.subject < 12 ? folder / "gallery" / dataset.subjects[face.subject] : folder / "new";
      makeFolder(place);
      savePng(place / (std::to_string(i) + ".png"), toQImage(face.image));
    }
    savePng(probe, toQImage(perturb(dataset.faces[10], {{.tx = 1, .ty = -1}})));
  }

  void trainWith(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"train", folder / "gallery", "--out", model});
    const Outcome outcome = runCli(flags);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }

  [[nodiscard]] nlohmann::json recognizeWith(std::vector<std::string> words, int status = 0) const {
    words.insert(words.begin(), {"recognize", model, "--json"});
    const Outcome outcome = runCli(words);
    EXPECT_EQ(outcome.status, status) << outcome.err;
    return nlohmann::json::parse(outcome.out)["probes"];
  }

  const Dataset dataset = generateDemoFaces({.subjects = 13, .imagesPerSubject = 5});
  const ScratchFolder folder;
  const std::string model = folder / "model.mat";
  const std::string probe = folder / "probe.png";
};

TEST_F(CommandLine, TrainsAndRecognisesWithEveryRecovery) {
  trainWith({"--preset", "paper"});
  const std::string unshifted = folder / "gallery" / dataset.subjects[2] / "10.png";
  const auto poseOf = [](const nlohmann::json& record) {
    return Pose{record["tx"], record["ty"], record["scale"], record["angle"]};
  };
  for (const std::string recovery : {"mar", "robust"}) {
    const auto records = recognizeWith({probe, unshifted, "--recovery", recovery, "--save-images", folder / recovery});
    const auto& record = records.at(0);
    EXPECT_EQ(record["label"], dataset.subjects[2]);
    EXPECT_THAT(poseOf(record) * poseOf(records.at(1)).inverse(), poseNear({1, -1}, 0.5, 0.04, 1.5));
    EXPECT_EQ(record.contains("objective"), recovery == "mar");
    EXPECT_TRUE(exists(folder / recovery / "0001-probe-recovered.png"));
  }
  EXPECT_EQ(recognizeWith({probe, "--recovery", "none"}).at(0)["tx"], 0);
  EXPECT_THAT(runCli({"recognize", model, probe}).out, HasSubstr(dataset.subjects[2]));
}

TEST_F(CommandLine, KeepsTheOtherResultsWhenAProbeIsUnreadable) {
  trainWith({});
  saveFile(folder / "broken.png", "\x89PNG");
  const auto records = recognizeWith({folder / "broken.png", probe}, 1);
  EXPECT_EQ(records.at(0)["status"], "unreadable");
  EXPECT_THAT(records.at(0)["error"].get<std::string>(), HasSubstr("broken.png"));
  EXPECT_EQ(records.at(1)["label"], dataset.subjects[2]);
}

TEST_F(CommandLine, CallsAStrangerUnknownUntilEnrolled) {
  trainWith({"--false-accept-rate", "0.02"});
  EXPECT_TRUE(recognizeWith({folder / "new"}).at(0)["label"].is_null());
  EXPECT_THAT(runCli({"recognize", model, probe, "--recovery", "none"}).err, HasSubstr("--closed-set"));
  ASSERT_EQ(runCli({"enrol", model, "Zoë", folder / "new"}).status, 0);
  EXPECT_EQ(recognizeWith({folder / "new"}).at(0)["label"], "Zoë");
}

TEST_F(CommandLine, TellsBadUsageFromBadInput) {
  using ::testing::FieldsAre;
  EXPECT_THAT(runCli({"train", "demo"}), FieldsAre(2, "", HasSubstr("--out")));
  EXPECT_THAT(runCli({"train", "demo", "--out", model, "--subspace", "ica"}), FieldsAre(2, "", HasSubstr("pca, lda")));
  EXPECT_THAT(runCli({"train", folder / "new", "--out", model}), FieldsAre(1, "", HasSubstr("subject")));
  EXPECT_THAT(runCli({"recognize", probe, probe}), FieldsAre(1, "", HasSubstr("probe.png")));
  EXPECT_THAT(runCli({"train", "--help"}), FieldsAre(0, HasSubstr("--preset"), ""));
  EXPECT_FALSE(std::filesystem::exists(model));
}

TEST_F(CommandLine, ReplacesAModelButNoOtherFile) {
  trainWith({"--subspace", "pca"});
  trainWith({});
  const std::string picture = readFile(probe, 1 << 20);
  EXPECT_THAT(runCli({"train", "demo", "--out", probe}),
              ::testing::FieldsAre(1, "", HasSubstr("not a Faceloupe model")));
  EXPECT_TRUE(readFile(probe, 1 << 20) == picture);
}

TEST_F(CommandLine, InspectCountsWhatIsThere) {
  const auto summary = nlohmann::json::parse(runCli({"inspect", folder / "gallery", "--size", "16x20", "--json"}).out);
  EXPECT_EQ(summary["images"], 60);
  EXPECT_EQ(summary["subjects"], 12);
  EXPECT_EQ(summary["width"], 16);
}

}  // namespace
}  // namespace loupe::testing
