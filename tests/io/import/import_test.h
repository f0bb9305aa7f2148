#pragma once

#include "core/io/import/import.h"
#include "tests/support/face_files.h"
#include "tests/support/matchers.h"
#include "tests/support/scratch_folder.h"

namespace loupe {

inline void PrintTo(const Finding& finding, std::ostream* out) { *out << finding.path << ": " << finding.reason; }

namespace testing {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

/// For a finding about a path with this end, that has these words in its reason.
inline auto finding(const std::string& pathEnd, const std::string& words) {
  return ::testing::AllOf(::testing::Field(&Finding::path, ::testing::EndsWith(pathEnd)),
                          ::testing::Field(&Finding::reason, HasSubstr(words)));
}

inline std::vector<std::string> subjectOfEachFace(const Dataset& dataset) {
  std::vector<std::string> names;
  for (const Face& face : dataset.faces) names.push_back(dataset.subjects[face.subject]);
  return names;
}

class ImportTest : public ::testing::Test {
 protected:
  /// Writes an image that no other file of the test has.
  std::filesystem::path addImage(const std::string& name) { return writeBytes(scratch / name, nextImage()); }
  std::string nextImage() { return encoded(faces.faces.at(written_++).image); }

  ScratchFolder scratch;
  Dataset faces = generateDemoFaces({.subjects = 4, .imagesPerSubject = 3});

 private:
  std::size_t written_ = 0;
};

}  // namespace testing
}  // namespace loupe
