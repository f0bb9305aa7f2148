#include <QByteArray>

#include <gmock/gmock.h>

#include "core/experiment/summary.h"
#include "core/io/experiment/run_folder.h"
#include "core/io/files.h"
#include "tests/support/patterns.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

// A run as format 1 saves it. Every later release has to open this.
constexpr std::string_view kSavedManifest = R"({
  "format": 1,
  "title": "Saved",
  "dataset": "./faces",
  "import": {"size": "8x8"},
  "splits": 1,
  "seed": 7,
  "settings": {"preset": "paper", "recovery": "none", "per-subject": 2, "probe-limit": 2},
  "conditions": [{"name": "moved", "sweep": {"fixed-tx": [1.5]}, "angle": 10}],
  "methods": [{"name": "PCA", "subspace": "pca"}],
  "published": [{"source": "Table 1", "dataset": "X", "values": {"moved, fixed-tx 1.5": {"PCA": 12.5}}}],
  "version": "0.1.0",
  "data-hash": "0123456789abcdef"
})";
constexpr const char* kSavedSplit =
    "RmFjZWxvdXBlIHNwbGl0LCBmb3JtYXQgMQoClcLxIbMCjj8cvtpgpbh0AAAAAQAAAAUAAAAFAAAAAgAAAAQAAAABAAAAAT/oFsqgAAAAP5KvmoAA"
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP/AAAAAAAAAAAAAAAAAAAAAAAAEAAAADAAAABgAAAAIAAAABP+l7A4AAAAA/Xd43YAAAAAAA"
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/8AAAAAAAAAAAAAAAAAAAAAAAAwAAAAEAAAACAAAAAwAAAB8/69GV4AAAAD/r0ZXgAAAAP+vRleAA"
    "AAA/69GV4AAAAD/r0ZXgAAAAP+vRleAAAAA/69GV4AAAAD/r0ZXgAAAAP+vRleAAAAA/69GV4AAAAD/r0ZXgAAAAP+vRleAAAAA/69GV4AAAAD/r"
    "0ZXgAAAAP+vRleAAAAA/69GV4AAAAD/r0ZXgAAAAP+vRleAAAAA/69GV4AAAAD/r0ZXgAAAAP+vRleAAAAA/69GV4AAAAD/r0ZXgAAAAP+vRleAA"
    "AAA/7WQK4AAAAD/tZArgAAAAP+1kCuAAAAA/8CNmwAAAAD/wI2bAAAAAP/iR4yAAAAB/8AAAAAAAAAAAAAA=";

TEST(SavedRun, OpensFormat1) {
  const ScratchFolder scratch;
  makeFolder(scratch / "splits");
  saveFile(scratch / "manifest.json", kSavedManifest);
  saveFile(scratch / "splits/001.outcomes", QByteArray::fromBase64(kSavedSplit).toStdString());

  const ExperimentFile manifest = loadExperiment(scratch / "manifest.json");
  EXPECT_EQ(manifest.source.dataset, scratch / "faces");
  const auto faces = std::make_shared<const Dataset>(patternDataset(3, 3, {8, 8}, 1));
  const auto run = loadRun(makePlan(manifest.experiment, {faces}), scratch.path());
  ASSERT_TRUE(run.isComplete());
  EXPECT_EQ(run.plan->cells[0].probes.centre.tx, 1.5);
  EXPECT_EQ(run.plan->publishedValue(0), 12.5);
  EXPECT_EQ(summarizeCell(run, 0).accuracy.mean, 100);
  const auto& last = run.trial(0, 0).outcomes.back();
  EXPECT_EQ(last.face, 6);
  EXPECT_EQ(last.turns, (std::vector{1, 2, 3}));
  EXPECT_FLOAT_EQ(last.distance, 0.7962663F);
  // Perturbations are not saved, so they must be drawn again as they were.
  EXPECT_NEAR(perturbationOf(run.plan->setupOn(0, 0), last.face, {8, 8}).pose.angle, -6.426106, 1e-6);
}

}  // namespace
}  // namespace loupe::testing
