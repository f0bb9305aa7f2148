#include "widgets/shell/main_window.h"

#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

#include "widgets/controls/notice.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/job_bar.h"

namespace loupe {

MainWindow::MainWindow(Document document)
    : session_(std::move(document)),
      pages_(new PageStack(session_)),
      jobProblem_(new Banner("jobProblem")),
      problem_(new Banner("problem")) {
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(jobProblem_);
  column->addWidget(problem_);
  column->addWidget(pages_, 1);
  addToolBar(Qt::LeftToolBarArea, pages_->makePageList());
  addActions(pages_->pageActions());
  statusBar()->addPermanentWidget(new JobBar(session_.jobs()));
  connect(&session_.jobs(), &Jobs::changed, this, &MainWindow::showJobProblem);
  resize(1280, 720);
}

// The pages' jobs must end while the session still exists.
MainWindow::~MainWindow() { delete takeCentralWidget(); }

void MainWindow::showJobProblem() {
  for (const Job* job : session_.jobs().all()) {
    if (job->failure()) return jobProblem_->tell(job->failureText());
  }
  jobProblem_->hide();
}

void MainWindow::customEvent(QEvent* event) {
  if (event->type() != Notice::kType) return;
  const auto& notice = *static_cast<Notice*>(event);
  notice.isProblem ? problem_->tell(notice.text) : statusBar()->showMessage(notice.text, 5000);
}

}  // namespace loupe
