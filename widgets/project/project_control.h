#pragma once

#include <QObject>
#include <optional>

#include "core/io/project/project_file.h"
#include "widgets/project/crash_recovery.h"
#include "widgets/session/session.h"

namespace loupe {

class Banner;

/// What a new window shows: the built-in faces, and a probe that is out of place.
[[nodiscard]] Document startingDocument();

/// Opens and saves a window's project, and sees to it that no work is lost on the way.
class ProjectControl : public QObject {
  Q_OBJECT

 public:
  /// `banner` tells of a changed dataset and of recovered work; `pageName` says which page is shown.
  ProjectControl(QWidget& window, Session& session, Banner& banner, std::function<QString()> pageName);

  /// A project replaces the document. A dataset or model takes the place of the present one, which can be undone.
  void open(const std::filesystem::path& path);
  void startAnew();
  /// `then` is called once the project is saved.
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  /// Calls `proceed` at once if nothing is unsaved, and otherwise after the user has saved or discarded the work.
  void settleUnsavedWork(const std::function<void()>& proceed);
  /// Offers to restore what an earlier crash left, if anything.
  void offerRecovery();

  /// Ways to point the document at the dataset's new place, keeping its corrections.
  void locateFile();
  void locateFolder();

  /// Whether the document differs from the one that was last opened or saved.
  [[nodiscard]] bool hasUnsavedWork() const { return saved_ != session_.document(); }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  struct Expectation {
    std::filesystem::path source;
    ImportOptions import;
    std::string hash;
  };

  [[nodiscard]] Project snapshot() const;
  [[nodiscard]] bool expectationApplies() const;
  void adopt(Project project, const std::filesystem::path& path);
  void openSource(const std::filesystem::path& source, const std::optional<Settings>& modelSettings);
  void saveTo(const std::filesystem::path& path, const std::function<void()>& then);
  void relocate(const std::filesystem::path& source);
  void checkDataset();
  void setSaved(std::optional<Document> saved);
  void follow();

  QWidget& window_;
  Session& session_;
  Banner& banner_;
  std::function<QString()> pageName_;
  std::filesystem::path path_;
  std::optional<Document> saved_;        // Nothing for work that was restored after a crash.
  std::optional<Expectation> expected_;  // What the project says of its dataset, until that has been checked.
  std::unique_ptr<RecoveryFile> orphan_;
  Job opening_;
  Autosave autosave_;
};

}  // namespace loupe
