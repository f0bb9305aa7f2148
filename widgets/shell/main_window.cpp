#include "widgets/shell/main_window.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/page.h"
#include "widgets/scenes/scene_bar.h"
#include "widgets/shell/job_banner.h"
#include "widgets/shell/job_bar.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/model_summary.h"
#include "widgets/sweep/sweep_dialog.h"

namespace loupe {
namespace {

constexpr auto kGeometryKey = "geometry";

bool holdsLocalFile(const QDropEvent& event) { return event.mimeData()->urls().value(0).isLocalFile(); }

}  // namespace

MainWindow::MainWindow(Document document)
    : session_(std::move(document)),
      pages_(new PageStack(session_)),
      problem_(new Banner(QStringLiteral("problem"))),
      projectNews_(new Banner(QStringLiteral("projectNews"))),
      project_(*this, session_, *projectNews_, [this] { return pages_->pageName(); }),
      modelSaver_(*this, session_),
      player_(session_),
      sceneBar_(new SceneBar(session_, player_, [this]() -> Page& { return pages_->page(); })),
      presenter_(*this, *pages_, player_) {
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(projectNews_);
  column->addWidget(new JobBanner(session_, project_));
  column->addWidget(problem_);
  column->addWidget(pages_, 1);
  column->addWidget(sceneBar_);
  sceneBar_->addButton(presenter_.action());
  addToolBar(Qt::LeftToolBarArea, pages_->makePageList());
  statusBar()->addWidget(makeModelSummary(session_), 1);
  statusBar()->addPermanentWidget(new JobBar(session_.jobs()));
  statusBar()->setSizeGripEnabled(false);
  makeMenus(*this);
  setWindowIcon(QIcon(QStringLiteral(":/icons/faceloupe.svg")));
  setAcceptDrops(true);
  if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray())) resize(1280, 720);
  pages_->page().setFocus();
}

MainWindow::~MainWindow() {
  // Widgets would otherwise outlive the session that their jobs belong to.
  pages_->disconnect();
  delete sweepDialog_;
  delete takeCentralWidget();
}

void MainWindow::showOnScreen() {
  constexpr QSize kFrame(0, 40);
  const QSize needed = size() + kFrame;
  if (needed.boundedTo(screen()->availableSize()) != needed) setWindowState(windowState() | Qt::WindowMaximized);
  show();
}

SweepDialog& MainWindow::sweepDialog() {
  if (sweepDialog_ == nullptr) sweepDialog_ = new SweepDialog(this, session_);
  return *sweepDialog_;
}

void MainWindow::customEvent(QEvent* event) {
  if (event->type() != Notice::kType) return;
  const auto& notice = *static_cast<Notice*>(event);
  notice.isProblem ? problem_->tell(notice.text) : statusBar()->showMessage(notice.text, 6000);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  presenter_.action()->setChecked(false);
  player_.closeUntouchedLesson();
  if (std::exchange(mayClose_, false) || !project_.hasUnsavedWork()) {
    return QSettings().setValue(kGeometryKey, saveGeometry());
  }
  event->ignore();
  project_.settleUnsavedWork([this] {
    mayClose_ = true;
    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
  });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (holdsLocalFile(*event)) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  if (!holdsLocalFile(*event)) return;
  // Accepting a move would let the file manager delete the file.
  event->setDropAction(Qt::CopyAction);
  event->accept();
  const QList<QUrl> files = event->mimeData()->urls();
  if (files.size() > 1)
    return complain(this, tr("Drop one file or folder at a time; a dataset is the folder that holds it."));
  const std::filesystem::path file = toPath(files.front().toLocalFile());
  attempt(this, [&] {
    if (!pages_->page().takeDrop(file, mapToGlobal(event->position().toPoint()))) project_.open(file);
  });
}

}  // namespace loupe
