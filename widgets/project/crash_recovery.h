#pragma once

#include <QLockFile>
#include <QTimer>
#include <optional>

#include "core/io/project/project_file.h"
#include "widgets/session/job.h"

namespace loupe {

/// A project file in the user's data folder, locked for as long as a running window answers for it.
class RecoveryFile {
 public:
  /// A new one, not written yet.
  RecoveryFile();
  /// The newest that no running window holds, and which was therefore left by a crash; null if there is none.
  [[nodiscard]] static std::unique_ptr<RecoveryFile> claimOrphan();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void remove() const;

 private:
  explicit RecoveryFile(const QString& file);

  std::filesystem::path path_;
  QLockFile lock_;
};

/// Keeps a window's unsaved work in a recovery file, which goes when the window closes in an orderly way.
class Autosave {
 public:
  /// Gives nothing while all work is saved.
  using UnsavedWork = std::function<std::optional<Project>()>;

  Autosave(Jobs& jobs, UnsavedWork unsavedWork);
  ~Autosave();

  /// Brings the file up to date within a second or so.
  void schedule();
  /// Makes a file whose work has been restored this window's own, so that there is no moment without one.
  void takeOver(const RecoveryFile& restored) const;

 private:
  void write();

  UnsavedWork unsavedWork_;
  RecoveryFile file_;
  QTimer soon_;
  std::optional<Job> job_;
};

}  // namespace loupe
