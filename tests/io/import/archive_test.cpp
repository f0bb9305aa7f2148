#include "core/io/files.h"
#include "tests/io/import/import_test.h"
#include "tests/support/container_files.h"

namespace loupe::testing {
namespace {

class ArchiveImport : public ImportTest {
 protected:
  std::vector<Member> members() const {
    std::vector<Member> all = {{"set/README", "Faces."}, {"__MACOSX/set/s01/._1.png", encoded(faces.faces[0].image)}};
    for (const Face& face : faces.faces) all.push_back({"./set/" + face.origin, encoded(face.image)});
    std::ranges::reverse(all);
    return all;
  }
};

TEST_F(ArchiveImport, EveryKindGivesTheFolderItHolds) {
  for (const char* name : {"a.zip", "a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz"}) {
    rename(writeArchive(scratch / name, members()), scratch / "download");
    const ImportResult result = importDataset(scratch / "download");
    EXPECT_EQ(contentHash(result.dataset), contentHash(faces)) << name;
    EXPECT_THAT(result.report.skipped,
                UnorderedElementsAre(finding("README", "not a PGM"), finding("._1.png", "hidden")));
  }
}

TEST_F(ArchiveImport, WritesNothingWhereNamesPoint) {
  makeFolder(scratch / "inside");
  const auto file = writeArchive(scratch / "inside/a.tar", {{"../escaped.png", nextImage()},
                                                            {scratch / "absolute.png", nextImage()},
                                                            {"link", "", scratch.path()},
                                                            {"link/through.png", nextImage()}});
  const ImportResult result = importDataset(file, {.naming = "([^/]+)$"});
  EXPECT_THAT(result.dataset.subjects, ElementsAre("absolute", "escaped", "through"));
  EXPECT_THAT(result.report.skipped, ElementsAre(finding("link", "not a regular file")));
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(scratch.path()), {}), 2);
}

TEST_F(ArchiveImport, ATruncatedOneIsRefused) {
  for (const char* name : {"a.zip", "a.tar", "a.tar.gz"}) {
    const auto file = writeArchive(scratch / name, members());
    resize_file(file, file_size(file) / 2 + 7);
    EXPECT_THAT([&] { return importDataset(file); }, refusesWith("truncated or damaged")) << name;
  }
}

TEST_F(ArchiveImport, OnePastTheLimitIsRefusedBeforeUnpacking) {
  const auto file = scratch / "huge.tar";
  std::string header = readFile(writeArchive(file, {{"a/1.png", ""}}), 1 << 20).substr(0, 512);
  // A size of 2^36 bytes in base 256, and the checksum that goes with it.
  header.replace(124, 12, std::string("\x80\0\0\0\0\0\0\x10\0\0\0\0", 12)).replace(148, 8, 8, ' ');
  int sum = 0;
  for (const char byte : header) sum += static_cast<unsigned char>(byte);
  writeBytes(file, header.replace(148, 6, QString::number(sum, 8).rightJustified(6, '0').toStdString()) +
                       std::string(2048, '\0'));
  EXPECT_THAT([&] { return importDataset(file); }, refusesWith("more than 20 GiB"));
}

}  // namespace
}  // namespace loupe::testing
