// Damages valid files at random and imports them. Each must give a sound dataset or an InputError; the sanitizers catch
// the rest. FACELOUPE_FUZZ_ROUNDS makes a run longer.

#include <gtest/gtest.h>

#include "core/io/files.h"
#include "core/io/import/import.h"
#include "core/io/mat/mat_writer.h"
#include "tests/support/container_files.h"
#include "tests/support/face_files.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

std::string damaged(std::string bytes, Random& random) {
  using namespace std::string_view_literals;
  // What means something to one of the parsers.
  constexpr auto kMarks = "\",;|\t \n\r/\\#-."sv;
  constexpr std::array kWords = {
      "nan"sv, "1e308"sv, "x1,y1,x2,y2\n"sv, ".png"sv, "\0\0\0\0"sv, "\xff\xff\xff\x7f"sv, "\xff\xfe"sv};
  for (int edits = 1 + random.below(4); edits > 0 && !bytes.empty(); --edits) {
    // Headers decide the most, so the start is hit most often.
    const auto at = static_cast<std::size_t>(std::pow(random.uniform(), 2) * static_cast<double>(bytes.size()));
    const std::string_view token =
        random.below(2) == 0 ? kMarks.substr(random.below(kMarks.size()), 1) : kWords[random.below(kWords.size())];
    switch (random.below(6)) {
      case 0:
        bytes.insert(at, token);
        break;
      case 1:
        bytes.replace(at, token.size(), token);
        break;
      case 2:
        bytes.erase(at, 1 + random.below(40));
        break;
      case 3:
        bytes.insert(at, bytes.substr(random.below(static_cast<int>(bytes.size())), 60));
        break;
      default:
        bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.below(8)));
    }
  }
  return bytes;
}

class ImportFuzz : public ::testing::Test {
 protected:
  ImportFuzz() { writeFaces(scratch / "set", faces); }

  /// Imports `source` again and again, each time with `file` damaged in another way.
  static void fuzz(const std::filesystem::path& file, const std::filesystem::path& source,
                   const ImportOptions& options = {}) {
    const std::string whole = readFile(file, 1 << 20);
    ASSERT_FALSE(importDataset(source, options).dataset.faces.empty());
    const int rounds = std::max(200, qEnvironmentVariableIntValue("FACELOUPE_FUZZ_ROUNDS"));
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
      SCOPED_TRACE(file.filename().string() + ", round " + std::to_string(round));
      Random random(round);
      remove(file);  // Some file systems wait for the disk when a file is overwritten.
      writeBytes(file, damaged(whole, random));
      try {
        const ImportResult result = importDataset(source, options);
        expectSound(result.dataset);
        refused += result.report.skipped.empty() && result.report.warnings.empty() ? 0 : 1;
      } catch (const InputError&) {
        ++refused;
      }
    }
    EXPECT_GT(refused, 0) << "the damage never reached the parser";
  }

  static void expectSound(const Dataset& dataset) {
    for (const Face& face : dataset.faces) {
      EXPECT_EQ(sizeOf(face.image), dataset.size());
      EXPECT_TRUE((face.image > -1e-3F && face.image < 1.001F).all());
      EXPECT_FALSE(dataset.subjects.at(face.subject).empty());
    }
  }

  ScratchFolder scratch;
  Dataset faces = generateDemoFaces({.subjects = 2, .imagesPerSubject = 2, .size = {12, 12}});
};

TEST_F(ImportFuzz, Lists) {
  const auto list =
      writeBytes(scratch / "set/list.csv",
                 "file,label,note\ns01/1.png,a,\"x, y\"\ns01/2.png,a,\n\"s02/3.png\",b,\ns02/4.png,b,z\n");
  fuzz(list, list);
}

TEST_F(ImportFuzz, EyeFiles) {
  const auto eyes =
      writeBytes(scratch / "eyes.txt",
                 "name x1 y1 x2 y2\ns01/1.png 3 4 8 4\ns01/2 3.5 4 8 5\n3.png 3 4 8 4\nC:\\s02\\4.png 3 4 8 4 1\n");
  fuzz(eyes, scratch / "set", {.eyes = eyes});
}

TEST_F(ImportFuzz, MatrixFiles) {
  const Matrix images = toColumns(faces.images());
  const Matrix oneHot{{1, 1, 0, 0}, {0, 0, 1, 1}};
  const auto file = scratch / "faces.mat";
  for (const auto compression : {MAT_COMPRESSION_NONE, MAT_COMPRESSION_ZLIB}) {
    MatFixture(file, MAT_FT_MAT5, compression)
        .addSparse("Y", oneHot)
        .add<std::uint8_t>("X", images * 255, {}, MAT_C_UINT8, MAT_T_UINT8);
    fuzz(file, file);
  }
  saveMat(file, {{"labels", std::vector<std::string>{"a", "a", "Zoë", "Zoë"}}, {"pixels", images}});
  fuzz(file, file);
}

TEST_F(ImportFuzz, Archives) {
  std::vector<Member> members;
  for (const Face& face : faces.faces) members.push_back({face.origin, encoded(face.image)});
  for (const char* name : {"set.zip", "set.tar", "set.tar.gz"})
    fuzz(writeArchive(scratch / name, members), scratch / name);
}

TEST_F(ImportFuzz, Images) {
  for (const char* format : {"png", "pgm", "jpeg", "bmp", "tiff", "webp"}) {
    fuzz(writeBytes(scratch / "set/s01/1.png", encoded(faces.faces[0].image, format)), scratch / "set",
         {.eyes = "none"});
  }
}

}  // namespace
}  // namespace loupe::testing
