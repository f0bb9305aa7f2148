#include "widgets/experiments/run_history.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSignalBlocker>
#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/io/experiment/run_folder.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/experiments/run_keeper.h"

namespace loupe {
namespace {

struct PastRun {
  QString folder;
  QDateTime time;
  QString text;
};

PastRun describeRun(const std::filesystem::path& folder) {
  const std::filesystem::path manifest = folder / runfile::kManifest;
  PastRun past{toQString(folder), QFileInfo(manifest).lastModified(), toQString(folder.filename())};
  try {
    const ExperimentFile file = loadExperiment(manifest);
    if (!file.experiment.title.empty()) past.text = QString::fromStdString(file.experiment.title);
    past.text += QStringLiteral("\n%1, %2")
                     .arg(toQString(std::filesystem::path(file.source.dataset).stem()),
                          past.time.toString(QStringLiteral("d MMM HH:mm")));
  } catch (const InputError&) {
    past.text += RunHistory::tr("\nMissing or damaged");
  }
  return past;
}

std::vector<PastRun> findRuns(const std::vector<std::filesystem::path>& named, const Progress& progress) {
  std::set<std::filesystem::path> folders(named.begin(), named.end());
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(ownRunsFolder(), error)) folders.insert(entry.path());
  std::vector<PastRun> runs;
  for (const std::filesystem::path& folder : folders) {
    progress.throwIfCancelled();
    runs.push_back(describeRun(folder));
  }
  std::ranges::sort(runs, std::greater(), &PastRun::time);
  return runs;
}

}  // namespace

RunHistory::RunHistory(Jobs& jobs) : scanning_(jobs, tr("Listing the runs")) {
  setObjectName(QStringLiteral("history"));
  setAccessibleName(tr("Past runs"));
  setAlternatingRowColors(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(this, &QListWidget::itemSelectionChanged, this, [this] {
    if (!selectedItems().empty()) emit chosen(toPath(selectedItems().front()->data(Qt::UserRole).toString()));
  });
}

void RunHistory::scan(const std::vector<std::filesystem::path>& documentRuns) {
  scanning_.start([documentRuns](const Progress& progress) { return findRuns(documentRuns, progress); },
                  [this](const std::vector<PastRun>& runs) {
                    const QSignalBlocker quiet(this);
                    clear();
                    for (const PastRun& run : runs) {
                      auto* entry = new QListWidgetItem(run.text, this);
                      entry->setData(Qt::UserRole, run.folder);
                      entry->setToolTip(plainTip(run.text + '\n' + run.folder));
                    }
                    markCurrent(current_);
                  });
}

void RunHistory::markCurrent(const std::filesystem::path& folder) {
  current_ = folder;
  const QSignalBlocker quiet(this);
  int found = -1;
  for (int i = 0; i < count(); ++i) found = item(i)->data(Qt::UserRole) == toQString(folder) ? i : found;
  setCurrentRow(found, QItemSelectionModel::ClearAndSelect);
}

}  // namespace loupe
