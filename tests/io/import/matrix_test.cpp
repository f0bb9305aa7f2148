#include "core/io/files.h"
#include "core/io/mat/mat_writer.h"
#include "tests/io/import/import_test.h"
#include "tests/support/container_files.h"

namespace loupe::testing {
namespace {

class MatrixImport : public ::testing::Test {
 protected:
  MatrixImport() {
    for (Index i = 0; i < kCount; ++i) {
      columns.col(i) = (faces.faces[i].image.reshaped() * 255).round();
      labels(i, 0) = static_cast<float>(faces.faces[i].subject + 1);
      oneHot(i, faces.faces[i].subject) = 1;
    }
  }

  /// Imports the file, and expects the faces and their subjects.
  ImportResult expectTheFaces(const ImportOptions& options = {}, double tolerance = 1e-6) const {
    ImportResult result = importDataset(file, options);
    EXPECT_EQ(result.dataset.labels(), faces.labels());
    EXPECT_EQ(result.dataset.size(), faces.size());
    if (result.dataset.size() == faces.size()) {
      EXPECT_LE(largestDifference(result.dataset.faces[7].image, faces.faces[7].image), tolerance);
    }
    return result;
  }

  static constexpr Index kCount = 40;
  ScratchFolder scratch;
  std::filesystem::path file = scratch / "faces.mat";
  Dataset faces = generateDemoFaces({.subjects = 8, .imagesPerSubject = 5, .size = {24, 30}});
  Matrix columns = Matrix(24 * 30, kCount);
  Matrix labels = Matrix(kCount, 1);
  Matrix oneHot = Matrix::Zero(kCount, 8);
};

TEST_F(MatrixImport, EveryVersionOpensAndIsRefusedWhenTruncated) {
  for (const auto& [version, compression] : {std::pair{MAT_FT_MAT5, MAT_COMPRESSION_NONE},
                                             {MAT_FT_MAT5, MAT_COMPRESSION_ZLIB},
                                             {MAT_FT_MAT73, MAT_COMPRESSION_ZLIB}}) {
    MatFixture(file, version, compression).add("gnd", labels).add("fea", columns.transpose());
    EXPECT_THAT(expectTheFaces().report.warnings, IsEmpty());
    for (const std::uintmax_t size : {file_size(file) - 9, file_size(file) / 2, std::uintmax_t{100}}) {
      resize_file(file, size);
      EXPECT_THAT([&] { return importDataset(file); }, refusesWith("truncated")) << version << ' ' << size;
    }
  }
}

TEST_F(MatrixImport, AShapeThatTheFileCannotHoldIsRefusedUnread) {
  MatFixture(file).add("fea", columns);
  constexpr std::size_t kThirdByteOfRows = 162;
  std::string bytes = readFile(file, 1 << 20);
  bytes[kThirdByteOfRows] = '\xf0';
  writeBytes(file, bytes);
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("too small"));
}

TEST_F(MatrixImport, ImagesMayLieAnyWay) {
  MatFixture(file).add("X", columns).add("Y", labels.transpose());
  expectTheFaces();
  MatFixture(file).add("X", toColumns(faces.images()).transpose()).add("y", labels);  // Row by row, as from NumPy.
  expectTheFaces();
  expectTheFaces({.storedSize = Size{24, 30}});
  MatFixture(file).add("stack", columns, {30, 24, 1, kCount}).add("who", labels);
  expectTheFaces();
  MatFixture(file).add("stack", columns.transpose(), {kCount, 30, 24}).add("who", labels);
  EXPECT_THAT(expectTheFaces().report.warnings, ElementsAre(finding("faces.mat", "who is taken for them")));
  MatFixture(file).add("stack", 255 * toColumns(faces.images()), {24, 30, kCount}).add("gnd", labels);
  EXPECT_THAT(expectTheFaces().report.notes, ElementsAre(HasSubstr("turned upright")));
}

TEST_F(MatrixImport, ColourStacksBecomeGrey) {
  MatFixture(file).add("rgb", columns.replicate(3, 1), {30, 24, 3, kCount}).add("gnd", labels);
  expectTheFaces();
  Matrix green = Matrix::Zero(kCount, 3 * columns.rows());
  green.middleCols(columns.rows(), columns.rows()) = columns.transpose();
  MatFixture(file).add("rgb", green, {kCount, 30, 24, 3}).add("gnd", labels);
  EXPECT_LT(largestDifference(importDataset(file).dataset.faces[7].image, 0.587F * faces.faces[7].image), 1e-6);
}

TEST_F(MatrixImport, TrainingAndTestSetsAreJoinedEachWithItsOwnLabels) {
  MatFixture(file)
      .add("testlabels", labels.bottomRows(20))
      .add("NewTest_DAT", columns.rightCols(20))
      .add("trainlabels", labels.topRows(20))
      .add("NewTrain_DAT", columns.leftCols(20));
  EXPECT_THAT(expectTheFaces().report.skipped, IsEmpty());
}

TEST_F(MatrixImport, TheSubjectsWinOverOtherLabels) {
  const Matrix other = labels.cwiseMin(2);
  for (const auto& [wrong, right] :
       {std::pair{"gender_label", "gnd"}, {"labels", "subject_id"}, {"age", "my_labels"}}) {
    MatFixture(file).add("fea", columns).add(wrong, other).add(right, labels);
    EXPECT_THAT(expectTheFaces().report.skipped, ElementsAre(finding(wrong, "not used")));
  }
}

TEST_F(MatrixImport, NumbersThatAreNoPixelsAreFlagged) {
  Random random(1);
  Matrix features(256, kCount);
  for (float& feature : features.reshaped()) feature = static_cast<float>(random.uniform());
  MatFixture(file).add("fea", features).add("gnd", labels);
  EXPECT_THAT(importDataset(file).report.warnings, ElementsAre(finding("faces.mat", "features")));
}

TEST_F(MatrixImport, NumbersMayBeOfAnyTypeAndRange) {
  MatFixture(file)
      .add<std::uint8_t>("X", columns, {}, MAT_C_UINT8, MAT_T_UINT8)
      .add<std::int64_t>("Y", labels, {}, MAT_C_INT64, MAT_T_INT64);
  expectTheFaces();
  MatFixture(file).add<std::uint16_t>("X", columns * 257, {}, MAT_C_UINT16, MAT_T_UINT16).add("Y", labels);
  expectTheFaces();
  MatFixture(file).addSparse("X", columns / 255).add("Y", labels);
  expectTheFaces();
  columns.col(0).head(2) << 0, 255;
  MatFixture(file).add("X", (columns.array() - 100) / 5000).add("Y", labels);
  EXPECT_THAT(expectTheFaces().report.notes, Contains(HasSubstr("-0.02 to 0.031")));
}

TEST_F(MatrixImport, LabelsMayBeOneHotSparseOrText) {
  MatFixture(file).add("X", columns).add("Y", 2 * oneHot.array() - 1);
  expectTheFaces();
  MatFixture(file).add("X", columns.transpose()).addSparse("H", oneHot.transpose());
  expectTheFaces();
  saveMat(file, {{"X", columns}, {"names", subjectOfEachFace(faces)}, {"credit", "Drawn"}});
  const ImportResult result = expectTheFaces();
  EXPECT_EQ(result.dataset.subjects, faces.subjects);
  EXPECT_THAT(result.report.skipped, ElementsAre(finding("#credit", "not used")));
}

TEST_F(MatrixImport, WithoutLabelsRunsAreInferredAndSaid) {
  MatFixture(file).add("faces", columns);
  EXPECT_THAT(expectTheFaces().report.warnings, ElementsAre(finding("faces.mat", "each run of 5")));
  EXPECT_EQ(importDataset(file, {.runLength = 10}).dataset.subjects.size(), 4);
  MatFixture(file).add("faces", columns(Eigen::all, Eigen::seq(0, kCount - 1, 5)).transpose());
  EXPECT_THAT(importDataset(file).report.warnings, Contains(finding("faces.mat", "--run-length")));
}

TEST_F(MatrixImport, BadRowsAreReported) {
  columns(5, 1) = labels(2, 0) = std::numeric_limits<float>::quiet_NaN();
  MatFixture(file).add("fea", columns.transpose()).add("gnd", labels);
  EXPECT_THAT(importDataset(file).report.skipped, ElementsAre(finding("#2", "NaN"), finding("#3", "no label")));
}

TEST_F(MatrixImport, ASizeThatIsNotEvidentIsAskedFor) {
  Random random(1);
  for (float& grey : columns.reshaped()) grey = static_cast<float>(random.below(256));
  MatFixture(file).add("fea", columns.transpose()).add("gnd", labels);
  const auto offers = ::testing::Property(&UnknownStoredSize::candidates,
                                          Contains(::testing::Field(&SizeCandidate::size, Size{24, 30})));
  EXPECT_THAT([&] { return importDataset(file); }, ::testing::Throws<UnknownStoredSize>(offers));
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("--stored-size"));
  EXPECT_THAT([&] { return importDataset(file, {.storedSize = Size{25, 30}}); }, refusesWith("not 25x30"));
  EXPECT_EQ(importDataset(file, {.storedSize = Size{24, 30}}).dataset.faces[0].image(1, 0), columns(1, 0) / 255);
}

TEST_F(MatrixImport, RefusesWhatItWouldHaveToGuess) {
  MatFixture(file).add("fea", columns.transpose()).add("gnd", labels.topRows(39));
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("gnd is 39x1"));
  MatFixture(file).add("fea", columns).add("age", labels).add("pose", labels);
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("age or pose"));
  MatFixture(file).add("fea", columns).add("pose_label", labels).add("light_label", labels);
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("pose_label or light_label"));
  MatFixture(file).add("fea", columns).add("gnd", labels.replicate(1, 2));
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("gnd labels no image"));
  MatFixture(file).add("trainIdx", labels);
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("no matrix of images"));
  writeBytes(file, "<html>Not found</html>");
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("cannot be read as a MAT file"));
}

}  // namespace
}  // namespace loupe::testing
