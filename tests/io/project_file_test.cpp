#include "core/io/project/project_file.h"

#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "core/io/files.h"
#include "core/io/project/perturbation_parameters.h"
#include "tests/support/matchers.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

/// A project with nothing at its default.
Project fullProject(const std::filesystem::path& folder) {
  Random random(5);
  Document document{.source = folder / "faces ä", .experiment = "{\n  // mine\n}", .runs = {folder / "runs/1"}};
  document.import = {.size = Size{28, 32}, .eyes = folder / "eyes.csv"};
  document.import.edits = {{{"a/1.png", {{10.5, 20}, {30, 21}}}}, {{"a/2.png", "b"}}, {"a/3.png"}};
  document.setup = {.split = {.kind = SplitKind::File, .file = "splits", .listed = {{{0, 2}, {1}, {3}}}},
                    .settings = paperSettings(),
                    .probe = 17,
                    .perturbation = drawPerturbation({2, 0.1, 10, 0.2}, {28, 32}, random),
                    .view = {.frames = false, .up = 5, .bagRound = 2}};
  document.scenes = {{"Look \"here\" → x̂", "bags", {"tx", "keep"}, document.setup}};
  return {document, "0123456789abcdef", "subspace"};
}

TEST(ProjectFile, KeepsEverything) {
  const ScratchFolder scratch;
  const Project project = fullProject(scratch.path());
  saveProject(scratch / "p.faceloupe", project);
  EXPECT_TRUE(loadProject(scratch / "p.faceloupe") == project);
}

TEST(ProjectFile, KeepsAnOutsideProbeBitForBit) {
  const ScratchFolder scratch;
  Project project;
  const Face face{Image::Random(5, 4).abs(), -1, "me.jpg"};
  project.document.setup.outsideProbe = std::make_shared<const Face>(face);
  saveProject(scratch / "p.faceloupe", project);
  const OutsideFace read = loadProject(scratch / "p.faceloupe").document.setup.outsideProbe;
  EXPECT_TRUE((read->image == face.image).all());
  EXPECT_EQ(read->origin, face.origin);
}

TEST(ProjectFile, FindsItsFilesWhetherTheyMoveWithItOrStay) {
  const ScratchFolder scratch;
  makeFolder(scratch / "old/runs/1");
  makeFolder(scratch / "faces");
  saveProject(scratch / "old/p.faceloupe", {{.source = scratch / "faces", .runs = {scratch / "old/runs/1"}}});
  makeFolder(scratch / "deeper");
  std::filesystem::rename(scratch / "old", scratch / "deeper/new");
  const Document moved = loadProject(scratch / "deeper/new/p.faceloupe").document;
  EXPECT_EQ(moved.source, scratch / "faces");
  EXPECT_EQ(moved.runs.at(0), scratch / "deeper/new/runs/1");
}

TEST(ProjectFile, RefusesWhatItCannotReadWhole) {
  const ScratchFolder scratch;
  const std::string head = R"({"format": "faceloupe-project", "version": 1, "dataset": "demo", )";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"format": "faceloupe-project", "version": 2, "novelty": 1})", "newer Faceloupe"},
           {"[1, 2]", "not a Faceloupe project"},
           {head, "line 1"},
           {head + R"("scenery": []})", "scenery"},
           {head + R"("page": 3})", "damaged"},
           {head + R"("setup": {"settings": {"block": 0}}})", "block"},
           {head + R"("setup": {"perturbation": {"scale": 0}}})", "scale"},
           {head + R"("setup": {"occluder": "4x2:1,2"}})", "runs"},
           {head + R"("setup": {"outside-probe": {"size": "8x8", "float32": "AAAA"}}})", "lacks pixels"}}) {
    saveFile(scratch / "bad.faceloupe", text);
    const auto read = [&] { return loadProject(scratch / "bad.faceloupe"); };
    EXPECT_THAT(read, refusesWith(cause)) << text;
    EXPECT_THAT(read, refusesWith("bad.faceloupe"));
  }
}

TEST(ProjectFile, AKilledSaveLeavesAWholeFile) {
  const ScratchFolder scratch;
  const Project first{{.experiment = std::string(300'000, 'a')}};
  const Project second{{.experiment = std::string(200'000, 'b')}};
  saveProject(scratch / "p.faceloupe", first);
  for (int round = 1; round <= 20; ++round) {
    const pid_t saver = fork();
    ASSERT_GE(saver, 0);
    if (saver == 0) {
      alarm(60);
      for (bool odd = true;; odd = !odd) saveProject(scratch / "p.faceloupe", odd ? second : first);
    }
    std::this_thread::sleep_for(std::chrono::microseconds(900 * round));
    kill(saver, SIGKILL);
    waitpid(saver, nullptr, 0);
    const Project left = loadProject(scratch / "p.faceloupe");
    EXPECT_TRUE(left == first || left == second);
  }
}

TEST(MaskText, RoundTripsRandomMasks) {
  Random random(1);
  for (const double share : {0.0, 0.1, 0.5, 1.0}) {
    const Mask mask = Mask::NullaryExpr(9, 12, [&] { return random.uniform() < share; });
    EXPECT_TRUE((parseMask(maskText(mask)) == mask).all());
  }
}

}  // namespace
}  // namespace loupe::testing
