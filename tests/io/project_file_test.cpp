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

// As the first release saves it, with every key. It must never be edited.
constexpr std::string_view kProjectOfVersion1 = R"({
  "format": "faceloupe-project", "version": 1,
  "dataset": {"relative": "faces", "absolute": "/gone/faces"}, "dataset-hash": "0123456789abcdef",
  "import": {"size": "28x32", "crops": {"a/1.png": [10.5, 20, 30, 21]}, "labels": {"a/2.png": "b"},
             "excluded": ["a/3.png"]},
  "eye-file": {"relative": "eyes.csv", "absolute": "/gone/eyes.csv"},
  "page": "subspace",
  "setup": {
    "split": {"split": "file", "per-subject": 4, "fraction": 0.5, "folds": 5, "subjects-apart": 0, "seed": 1,
      "split-number": 1, "noisy": "none", "noise-shift": 2, "noise-scale": 0.08, "noise-angle": 8},
    "split-file": "splits", "listed-splits": [{"training": [0, 2], "probes": [1], "gallery": [3]}],
    "settings": {"normalization": "none", "align-gallery": false, "subspace": "lda", "dimension": "all", "shrinkage": 0,
      "components": "auto", "complement": "all", "neighbors": 3, "marginal-pairs": 40, "training": "single",
      "gallery-bags": false, "bag-layout": "pose", "bag-size": 25, "bag-shift": 2, "bag-angle": 8,
      "bag-scale": 0.08, "bag-seed": 0, "keep": 0.6, "rounds": 3, "recovery": "mar", "matcher": "robust",
      "metric": "cosine", "probe-bags": false, "block": 8, "neighborhood": 3, "passes": 1, "relaxed": false,
      "repeat-edge": true, "solver": "structured", "occlusion-rule": "threshold", "occlusion-threshold": 0.2,
      "occlusion-share": 0.1, "max-shift": 4, "max-angle": 20, "max-scale": 1.25},
    "probe": 17,
    "outside-probe": {"size": "4x4", "name": "me.jpg",
      "float32": "AAAAAAAAgD0AAAA+AABAPgAAgD4AAKA+AADAPgAA4D4AAAA/AAAQPwAAID8AADA/AABAPwAAUD8AAGA/AABwPw=="},
    "perturbation": {"tx": 2.5, "ty": -1.5, "scale": 1.05, "angle": 10, "border": "source", "fill": "black"},
    "occluder": "4x4:1,2,13", "occluder-seed": "7",
    "view": {"frames": true, "block-motion": true, "first-column": 1, "across": 1, "up": 2, "graphs": "both",
      "thumbnails": true, "bag-subject": 1, "bag-round": 2}
  },
  "scenes": [{"caption": "Look", "page": "bags", "controls": ["grids", "keep"], "setup": {"probe": 3}}],
  "experiment": "{}",
  "runs": [{"relative": "runs/1", "absolute": "/gone/runs/1"}]
})";

TEST(ProjectFile, Version1StaysReadable) {
  const ScratchFolder scratch;
  saveFile(scratch / "p.faceloupe", kProjectOfVersion1);
  const auto [document, hash, page, unsavedWorkOf] = loadProject(scratch / "p.faceloupe");
  EXPECT_EQ(hash, "0123456789abcdef");
  EXPECT_EQ(page, "subspace");
  EXPECT_EQ(document.source, scratch / "faces");
  EXPECT_TRUE(document.import == fullProject(scratch.path()).document.import);
  const loupe::Setup& setup = document.setup;
  EXPECT_EQ(setup.split.listed.at(0).training, (FaceIndices{0, 2}));
  EXPECT_EQ(setup.settings.recognition.recovery, RecoveryMethod::Mar);
  EXPECT_EQ(setup.settings.training.subspace.shrinkage, 0);
  EXPECT_EQ(setup.probe, 17);
  EXPECT_EQ(setup.outsideProbe->image(1, 2), 6.0F / 16);
  EXPECT_EQ(setup.perturbation.pose, (Pose{2.5, -1.5, 1.05, 10}));
  EXPECT_TRUE(setup.perturbation.occluder.mask(0, 2) && !setup.perturbation.occluder.mask(2, 0));
  EXPECT_EQ(setup.perturbation.occluder.seed, 7);
  EXPECT_EQ(setup.view.bagRound, 2);
  EXPECT_TRUE(document.scenes == std::vector<Scene>({{"Look", "bags", {"grids", "keep"}, {.probe = 3}}}));
  EXPECT_EQ(document.experiment, "{}");
  EXPECT_EQ(document.runs.at(0), scratch / "runs/1");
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
           {head + R"("page": 3})", R"("page" must be text)"},
           {head + R"("runs": ["here"]})", "relative"},
           {head + R"("scenes": [{"controls": 3}]})", "damaged"},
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
