#include "widgets/shell/job_banner.h"

#include <QPointer>

#include "core/io/import/sources/stored_size.h"

namespace loupe {
namespace {

/// The Data page then offers the likely sizes as pictures.
bool asksForStoredSize(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    return dynamic_cast<const UnknownStoredSize*>(&error) != nullptr;
  }
  return false;
}

}  // namespace

JobBanner::JobBanner(Session& session, ProjectControl& project)
    : Banner(QStringLiteral("jobProblem")), session_(session), project_(project) {
  connect(&session.jobs(), &Jobs::changed, this, &JobBanner::follow);
}

void JobBanner::follow() {
  std::vector<Trouble> troubles;
  Job* fresh = nullptr;
  for (Job* job : session_.jobs().all()) {
    if (!job->failure() && !job->wasCancelled()) continue;
    troubles.emplace_back(job, job->failure());
    if (std::ranges::count(told_, troubles.back()) == 0) fresh = job;
  }
  told_ = std::move(troubles);
  if (fresh != nullptr) {
    shown_ = fresh;
    tell(fresh->failure() ? fresh->failureText() : tr("%1 was cancelled.").arg(fresh->title()), remediesFor(*fresh));
    if (fresh->failure() == session_.importFailure() && asksForStoredSize(fresh->failure())) {
      emit session_.pageRequested(QStringLiteral("data"));
    }
  } else if (std::ranges::count(told_, shown_, &Trouble::first) == 0) {
    hide();
  }
}

std::vector<Banner::Remedy> JobBanner::remediesFor(Job& job) {
  if (job.wasCancelled()) {
    return {{tr("Resume"), [alive = QPointer(&job)] {
               if (alive) alive->resume();
             }}};
  }
  std::vector<Remedy> remedies;
  if (job.failure() == session_.importFailure()) {
    if (std::error_code error; exists(session_.document().source, error)) {
      remedies = {{tr("Try Again"), [this] { session_.reload(); }},
                  {tr("Show Data Page"), [this] { emit session_.pageRequested(QStringLiteral("data")); }}};
    } else {
      remedies = {{tr("Locate File…"), [this] { project_.locateFile(); }},
                  {tr("Locate Folder…"), [this] { project_.locateFolder(); }}};
    }
  }
  if (!session_.isTrained() && session_.undoStack().canUndo()) {
    remedies.push_back({tr("Undo"), [this] { session_.undoStack().undo(); }});
  }
  return remedies;
}

}  // namespace loupe
