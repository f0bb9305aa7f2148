#include "widgets/project/crash_recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "widgets/controls/file_dialogs.h"

namespace loupe {
namespace {

QDir recoveryFolder() {
  const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
  folder.mkpath(QStringLiteral("."));
  return folder;
}

}  // namespace

RecoveryFile::RecoveryFile()
    : RecoveryFile(
          recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + toQString(kProjectExtension))) {}

RecoveryFile::RecoveryFile(const QString& file) : path_(toPath(file)), lock_(file + ".lock") {
  // A lock is stale when its process is gone, however young or old it is.
  lock_.setStaleLockTime(0);
  lock_.tryLock();
}

std::unique_ptr<RecoveryFile> RecoveryFile::claimOrphan() {
  const QStringList pattern = {u'*' + toQString(kProjectExtension)};
  for (const QFileInfo& file : recoveryFolder().entryInfoList(pattern, QDir::Files, QDir::Time)) {
    std::unique_ptr<RecoveryFile> orphan(new RecoveryFile(file.filePath()));
    if (orphan->lock_.isLocked()) return orphan;
  }
  return nullptr;
}

void RecoveryFile::remove() const { QFile::remove(toQString(path_)); }

Autosave::Autosave(Jobs& jobs, UnsavedWork unsavedWork)
    : unsavedWork_(std::move(unsavedWork)), job_(std::in_place, jobs, Job::tr("Keeping a recovery copy")) {
  soon_.setSingleShot(true);
  soon_.setInterval(std::chrono::seconds(1));
  QObject::connect(&soon_, &QTimer::timeout, [this] { write(); });
}

Autosave::~Autosave() {
  job_.reset();  // Or it might write the file again.
  file_.remove();
}

void Autosave::schedule() {
  if (!soon_.isActive()) soon_.start();
}

void Autosave::takeOver(const RecoveryFile& restored) const { std::filesystem::rename(restored.path(), file_.path()); }

void Autosave::write() {
  job_->start(
      [this, work = unsavedWork_()](const Progress&) {
        work ? saveProject(file_.path(), *work) : file_.remove();
        return true;
      },
      [](bool /*done*/) {});
}

}  // namespace loupe
