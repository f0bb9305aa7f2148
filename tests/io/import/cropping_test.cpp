#include <fmt/core.h>

#include "core/io/import/probes.h"
#include "tests/io/import/import_test.h"

namespace loupe::testing {
namespace {

/// The larger error of the two eyes, as a share of the distance between them.
double eyeError(const Eyes& found, const Eyes& truth) {
  return std::max(distanceOf({found.left, truth.left}), distanceOf({found.right, truth.right})) / distanceOf(truth);
}

double meanDifference(const Image& a, const Image& b) { return (a - b).abs().mean(); }

class Cropping : public ::testing::Test {
 protected:
  Cropping() {
    Random random(3);
    for (const Face& face : faces.faces) {
      places.push_back(
          {random.uniform(-50, 50), random.uniform(-15, 15), random.uniform(0.9, 1.2), random.uniform(-8, 8)});
      photos.push_back(stagePhoto(face, places.back()));
      writeBytes(folder / (face.origin + ".png"), encoded(photos.back().pixels));
      const auto& [left, right] = photos.back().eyes;
      eyeRows += fmt::format("{} {} {} {} {}\n", face.origin, left.x, left.y, right.x, right.y);
    }
  }

  [[nodiscard]] Image idealCrop(int face, Size size = {32, 32}) const { return resize(faces.faces[face].image, size); }
  [[nodiscard]] std::string eyeFile() const { return writeBytes(scratch / "eyes.txt", eyeRows); }

  /// A gallery of the faces cut as import cuts them, or else framed more widely.
  [[nodiscard]] std::shared_ptr<const Dataset> gallery(bool eyeAligned) const {
    Dataset small = faces;
    for (Face& face : small.faces)
      face.image = resize(eyeAligned ? face.image : middleOf(face.surround, {100, 100}), {32, 32});
    small.eyeAligned = eyeAligned;
    return std::make_shared<const Dataset>(small);
  }

  ScratchFolder scratch;
  std::filesystem::path folder = scratch / "photos";
  Dataset faces = sitters(4, 3);
  std::vector<Pose> places;
  std::vector<StagedPhoto> photos;
  std::string eyeRows;
};

TEST_F(Cropping, AnEyeFileGivesTheCropsAndTheirSurrounds) {
  const ImportResult result = importDataset(folder, {.eyes = eyeFile()});
  EXPECT_TRUE(result.dataset.eyeAligned);
  EXPECT_THAT(result.report.warnings, IsEmpty());
  for (int i = 0; i < 12; ++i) {
    EXPECT_LT(meanDifference(result.dataset.faces[i].image, idealCrop(i)), 0.01);
    EXPECT_LT(meanDifference(result.dataset.faces[i].surround, resize(faces.faces[i].surround, {48, 48})), 0.01);
  }
}

TEST_F(Cropping, ABadOrMissingRowIsFlaggedAndTheFaceFound) {
  eyeRows = "demo/s01/1 90 80 30 80\n" + eyeRows.substr(eyeRows.find("demo/s01/3"));
  const ImportResult result = importDataset(folder, {.eyes = eyeFile()});
  EXPECT_THAT(result.report.warnings,
              ElementsAre(finding("s01/1.png", "implausible"), finding("s01/2.png", "no single row")));
  EXPECT_LT(eyeError(result.scan.items[0].placement.eyes.value(), photos[0].eyes), 0.15);
  eyeRows = "other 1 1 9 1";
  EXPECT_THAT([&] { return importDataset(folder, {.eyes = eyeFile()}); },
              refusesWith("no row names one of the images"));
}

TEST_F(Cropping, AnEyeFileForSmallerCopiesIsNoticed) {
  eyeRows.clear();
  for (std::size_t i = 0; i < photos.size(); ++i) {
    const auto& [left, right] = photos[i].eyes;
    eyeRows += fmt::format("{} {} {} {} {}\n", faces.faces[i].origin, left.x / 2, left.y / 2, right.x / 2, right.y / 2);
  }
  EXPECT_THAT(importDataset(folder, {.eyes = eyeFile()}).report.warnings,
              ElementsAre(finding("eyes.txt", "shows the eyes elsewhere")));
}

TEST_F(Cropping, PhotosAreCroppedWithNoFlagUnlessThatIsRefused) {
  const ImportResult result = importDataset(folder);
  EXPECT_THAT(result.report.notes, ElementsAre(HasSubstr("uncropped photos")));
  for (int i = 0; i < 12; ++i)
    EXPECT_LT(eyeError(result.scan.items[i].placement.eyes.value(), photos[i].eyes), 0.15) << i;
  const ImportOptions larger{.size = Size{48, 48}};
  EXPECT_EQ(contentHash(importDataset(folder, larger, {}, &result).dataset),
            contentHash(importDataset(folder, larger).dataset));
  EXPECT_EQ(importDataset(folder, {.eyes = "none"}).dataset.size(), (Size{43, 32}));
}

TEST_F(Cropping, TightCropsOfAnySizeAreKeptWholeAndAStrayPhotoIsCutToMatch) {
  for (const int side : {64, 150, 400}) {
    Dataset crops = faces;
    for (Face& face : crops.faces) face.image = resize(face.image, {side, side});
    writeFaces(scratch / "crops", crops);
    writeBytes(scratch / "crops/s04/stray.png", encoded(stagePhoto(faces.faces[4], {40, 0, 1.2}, {400, 240}).pixels));
    const ImportResult result = importDataset(scratch / "crops");
    EXPECT_LT(meanDifference(result.dataset.faces[0].image, idealCrop(0)), 0.01) << side;
    EXPECT_THAT(result.report.warnings, ElementsAre(finding("stray.png", "uncropped photo")));
    EXPECT_LT(meanDifference(result.dataset.faces.back().image, idealCrop(4)), 0.06);
  }
}

TEST_F(Cropping, AFailureWaitsForTwoClicks) {
  const StagedPhoto upsideDown = stagePhoto(faces.faces[0], {.angle = 180});
  writeBytes(folder / "demo/s01/odd.png", encoded(Image(0.5F + 0 * upsideDown.pixels)));
  ImportOptions options{.eyes = "auto", .refineCrops = false};
  const ImportResult failed = importDataset(folder, options);
  EXPECT_THAT(failed.report.skipped, ElementsAre(finding("odd.png", "no face was found")));

  writeBytes(folder / "demo/s01/odd.png", encoded(upsideDown.pixels));
  options.edits.crops["demo/s01/odd.png"] = upsideDown.eyes;
  const ImportResult corrected = importDataset(folder, options, {}, &failed);
  EXPECT_THAT(corrected.report.skipped, IsEmpty());
  EXPECT_LT(meanDifference(corrected.dataset.faces[3].image, idealCrop(0)), 0.01);
}

TEST_F(Cropping, FindsTiltedAndSmallFaces) {
  for (const auto& [place, size] :
       {std::pair{Pose{.angle = 30}, Size{240, 180}}, {{.angle = -30}, {240, 180}}, {{300, -100, 0.7}, {1000, 600}}}) {
    const StagedPhoto photo = stagePhoto(faces.faces[3], place, size);
    EXPECT_LT(eyeError(findFace({photo.pixels, size}).value().eyes, photo.eyes), 0.15) << place.angle;
  }
}

TEST_F(Cropping, ASmallFaceInALargePhotoKeepsItsDetail) {
  const StagedPhoto photo = stagePhoto(faces.faces[0], {900, 100}, {4000, 400});
  const ImportOptions options{.size = Size{80, 80}, .eyes = "none", .edits = {.crops = {{"wide.jpg", photo.eyes}}}};
  const Dataset cropped =
      importDataset(writeBytes(scratch / "wide.jpg", encoded(photo.pixels, "jpeg")), options).dataset;
  EXPECT_LT(largestDifference(cropped.faces[0].image, faces.faces[0].image), 0.02);
}

TEST_F(Cropping, AProbeAtTheModelsSizeIsExactAndOtherCropsAreOnlyResampled) {
  for (const int side : {32, 64, 300}) {
    const Image crop = (resize(faces.faces[0].image, {side, side}) * 255).round() / 255;
    const Probe probe = ProbeLoader(gallery(true)).load(writeBytes(scratch / "probe.png", encoded(crop)));
    EXPECT_EQ(largestDifference(probe.image, resize(crop, {32, 32})), 0);
    EXPECT_FALSE(probe.poseInPhoto({}));
    EXPECT_EQ(probe.note, "");
  }
}

TEST_F(Cropping, APhotoIsAProbeWithItsPoseInItsOwnPixels) {
  const auto file = folder / "demo/s02/1.png";
  const Pose truth = Pose{119.5, 89.5} * places[3] * Pose{.scale = 2.5};
  EXPECT_THAT(ProbeLoader(gallery(true), eyeFile()).load(file).poseInPhoto({}).value(),
              poseNear(truth, 1e-6, 1e-6, 1e-6));
  EXPECT_THAT(ProbeLoader(gallery(true)).load(file).poseInPhoto({}).value(), poseNear(truth, 3, 0.25, 4));
  // A gallery that came cropped has its own framing.
  EXPECT_THAT(ProbeLoader(gallery(false)).load(file).poseInPhoto({}).value(),
              poseNear(truth * Pose{.scale = 1.25}, 4, 0.35, 4));
}

TEST_F(Cropping, APhotoWithoutAFaceIsNotTakenForACrop) {
  const auto file = writeBytes(scratch / "wall.png", encoded(Image(Image::Constant(180, 240, 0.5F))));
  EXPECT_THAT([&] { return ProbeLoader(gallery(true)).load(file); },
              refusesWith("wall.png: no face was found; give its eyes"));
  EXPECT_FALSE(ProbeLoader(gallery(true), "none").load(file).crop);
  EXPECT_THAT(importDataset(file).report.warnings, Contains(finding("wall.png", "taken as face crops")));
}

using ProbeListing = ImportTest;

TEST_F(ProbeListing, KeepsTheOrderGivenAndSortsFoldersNaturally) {
  const std::vector files = {addImage("z.png"), addImage("set/2.png"), addImage("set/10"), addImage("a.png")};
  writeBytes(scratch / "set/notes.txt", "None.");
  const ProbeList list = listProbes(std::array{files[0], scratch / "set", files[3]});
  EXPECT_EQ(list.files, files);
  EXPECT_THAT(list.skipped, ElementsAre(finding("notes.txt", "not a PGM")));
  EXPECT_THAT([&] { return listProbes(std::array{scratch / "missing"}); }, refusesWith("no such image"));
}

}  // namespace
}  // namespace loupe::testing
