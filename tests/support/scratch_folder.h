#pragma once

#include <QTemporaryDir>
#include <filesystem>

namespace loupe::testing {

/// An empty folder that is removed with its contents at the end of the test.
class ScratchFolder {
 public:
  [[nodiscard]] std::filesystem::path path() const { return folder_.path().toStdString(); }
  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const { return path() / name; }

 private:
  QTemporaryDir folder_;
};

}  // namespace loupe::testing
