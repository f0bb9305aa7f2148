#include "widgets/project/project_control.h"

#include <QMessageBox>

#include "core/io/model/model_file.h"
#include "widgets/controls/banner.h"
#include "widgets/controls/notice.h"
#include "widgets/project/recent_files.h"

namespace loupe {
namespace {

std::filesystem::path absoluteSource(const std::filesystem::path& path) {
  if (path == kDemoSource) return path;
  const std::filesystem::path whole = absolute(path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

Document startingDocument() { return {.setup = {.probe = 34, .perturbation = {.pose = {2.5, -1.5, 1.05, 10}}}}; }

ProjectControl::ProjectControl(QWidget& window, Session& session, Banner& banner, std::function<QString()> pageName)
    : window_(window),
      session_(session),
      banner_(banner),
      pageName_(std::move(pageName)),
      saved_(session.document()),
      opening_(session.jobs(), tr("Opening")),
      autosave_(session.jobs(), [this]() -> std::optional<Project> {
        if (!hasUnsavedWork()) return std::nullopt;
        Project work = snapshot();
        work.unsavedWorkOf = path_;
        return work;
      }) {
  connect(&session, &Session::documentChanged, this, &ProjectControl::follow);
  connect(&session, &Session::resultsChanged, this, &ProjectControl::checkDataset);
  follow();
}

void ProjectControl::setSaved(std::optional<Document> saved) {
  saved_ = std::move(saved);
  follow();
}

void ProjectControl::follow() {
  autosave_.schedule();
  const std::filesystem::path& source = session_.document().source;
  QString title = source == kDemoSource ? tr("Synthetic faces") : toQString(source.filename());
  if (!path_.empty()) title = toQString(path_.stem()) + " · " + title;
  window_.setWindowTitle(title.replace("[*]", "[*][*]") + "[*] — Faceloupe");
  window_.setWindowModified(hasUnsavedWork());
}

void ProjectControl::open(const std::filesystem::path& path) {
  const std::filesystem::path whole = absoluteSource(path);
  if (isProjectFile(whole)) {
    return opening_.start([whole](const Progress&) { return loadProject(whole); },
                          [this, whole](const Project& project) {
                            settleUnsavedWork([this, project, whole] { adopt(project, whole); });
                          });
  }
  opening_.start(
      [whole](const Progress& progress) {
        return isModelFile(whole) ? std::optional(loadModel(whole, progress).settings) : std::nullopt;
      },
      [this, whole](const std::optional<Settings>& modelSettings) { openSource(whole, modelSettings); });
}

void ProjectControl::openSource(const std::filesystem::path& source, const std::optional<Settings>& modelSettings) {
  if (source != kDemoSource) rememberRecentFile(source);
  if (source == session_.document().source) return session_.reload();
  const bool untouched = path_.empty() && !hasUnsavedWork();
  session_.edit(tr("Open %1").arg(toQString(source.filename())), [&](Document& document) {
    document.source = source;
    document.import = {};
    document.setup.chooseProbe(0);
    if (document.setup.split.kind == SplitKind::File) document.setup.split = {};
    if (modelSettings) document.setup.settings = *modelSettings;
  });
  // Merely looking at a dataset is no work to be saved.
  if (untouched) setSaved(session_.document());
}

void ProjectControl::adopt(Project project, const std::filesystem::path& path) {
  path_ = path;
  if (!path.empty()) rememberRecentFile(path);
  if (!orphan_) banner_.hide();
  expected_ = {project.document.source, project.document.import, project.datasetHash};
  saved_ = project.document;
  session_.reset(std::move(project.document));
  emit session_.pageRequested(QString::fromStdString(project.page));
}

void ProjectControl::startAnew() {
  settleUnsavedWork([this] { adopt({startingDocument()}, {}); });
}

bool ProjectControl::expectationApplies() const {
  return expected_ && expected_->source == session_.document().source &&
         expected_->import == session_.document().import;
}

void ProjectControl::checkDataset() {
  if (!expectationApplies() || !session_.isLoaded()) return;
  const Expectation expected = *std::exchange(expected_, std::nullopt);
  if (expected.hash.empty() || expected.hash == session_.loaded()->hash) return;
  const auto expectAgain = [this, expected](void (ProjectControl::*locate)()) {
    return [this, expected, locate] {
      expected_ = expected;
      (this->*locate)();
      // Should the user cancel, what is loaded now has been told of already.
      expected_->source.clear();
    };
  };
  banner_.tell(tr("%1 has changed since the project was saved, so the pictures and numbers may differ.")
                   .arg(toQString(expected.source)),
               {{tr("Locate File…"), expectAgain(&ProjectControl::locateFile)},
                {tr("Locate Folder…"), expectAgain(&ProjectControl::locateFolder)}});
}

void ProjectControl::locateFile() {
  askToOpen(&window_, tr("Locate the dataset"), {}, [this](const std::filesystem::path& file) { relocate(file); });
}

void ProjectControl::locateFolder() {
  askForFolder(&window_, tr("Locate the dataset"), [this](const std::filesystem::path& folder) { relocate(folder); });
}

void ProjectControl::relocate(const std::filesystem::path& source) {
  const Document& present = session_.document();
  ImportOptions import = present.import;
  if (import.hasEyeFile() && !QFile::exists(toQString(import.eyes))) {
    import.eyes = (source / std::filesystem::path(import.eyes).lexically_relative(present.source)).lexically_normal();
  }
  if (source == present.source) session_.reload();
  if (expected_) expected_ = {source, import, expected_->hash};
  session_.edit(tr("Locate dataset"), [&](Document& document) {
    document.source = source;
    document.import = import;
  });
}

Project ProjectControl::snapshot() const {
  const std::string hash = expectationApplies() ? expected_->hash : session_.isLoaded() ? session_.loaded()->hash : "";
  return {session_.document(), hash, pageName_().toStdString()};
}

void ProjectControl::save(const std::function<void()>& then) {
  if (path_.empty()) return saveAs(then);
  saveTo(path_, then);
}

void ProjectControl::saveAs(const std::function<void()>& then) {
  const QString name = path_.empty() ? toQString(session_.document().source.stem()) : toQString(path_);
  askToSave(&window_, tr("Save project"), tr("Faceloupe project (*%1)").arg(toQString(kProjectExtension)), name,
            [this, then](std::filesystem::path file) {
              // Under another extension it would not be known for a project.
              const bool renamed = !isProjectFile(file);
              if (renamed) file += kProjectExtension;
              if (renamed && exists(file)) {
                return complain(&window_,
                                tr("%1 exists already; choose it by that name to replace it.").arg(toQString(file)));
              }
              saveTo(file, then);
            });
}

void ProjectControl::saveTo(const std::filesystem::path& path, const std::function<void()>& then) {
  if (!attempt(&window_, [&] { saveProject(path, snapshot()); })) return;
  path_ = path;
  rememberRecentFile(path);
  setSaved(session_.document());
  announce(&window_, tr("Saved %1.").arg(toQString(path)));
  if (then) then();
}

void ProjectControl::settleUnsavedWork(const std::function<void()>& proceed) {
  if (!hasUnsavedWork()) return proceed();
  auto* question = new QMessageBox(QMessageBox::Question, tr("Unsaved work"), tr("Save the changes to this project?"),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
  question->setAttribute(Qt::WA_DeleteOnClose);
  connect(question, &QDialog::finished, this, [this, proceed](int answer) {
    if (answer == QMessageBox::Save) save(proceed);
    if (answer == QMessageBox::Discard) proceed();
  });
  question->open();
}

void ProjectControl::offerRecovery() {
  orphan_ = RecoveryFile::claimOrphan();
  if (!orphan_) return;
  const auto discard = [this] { std::exchange(orphan_, nullptr)->remove(); };
  const auto restore = [this] {
    attempt(&window_, [this] {
      const Project work = loadProject(orphan_->path());
      adopt(work, work.unsavedWorkOf);
      setSaved(std::nullopt);
      autosave_.takeOver(*std::exchange(orphan_, nullptr));
    });
  };
  banner_.tell(tr("Faceloupe did not close properly, and there was unsaved work."),
               {{tr("Restore"), [this, restore] { settleUnsavedWork(restore); }}, {tr("Discard"), discard}});
}

}  // namespace loupe
