#include "widgets/data/data_page.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

#include "widgets/controls/notice.h"
#include "widgets/data/contact_sheet.h"
#include "widgets/data/face_panel.h"
#include "widgets/data/import_settings.h"
#include "widgets/data/report_view.h"
#include "widgets/data/size_chooser.h"
#include "widgets/data/split_settings.h"
#include "widgets/data/strangers_panel.h"
#include "widgets/session/command_line.h"
#include "widgets/views/card.h"
#include "widgets/views/picture_export.h"

namespace loupe {
namespace {

constexpr int kTabsHeight = 200;

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* growing, QWidget* steady, int steadySize) {
  auto* splitter = new QSplitter(orientation);
  splitter->setChildrenCollapsible(false);
  splitter->setHandleWidth(6);
  splitter->addWidget(growing);
  splitter->addWidget(steady);
  splitter->setStretchFactor(0, 1);
  splitter->setSizes({2 * steadySize, steadySize});
  return splitter;
}

}  // namespace

DataPage::DataPage(Session& session)
    : Page(session),
      contactSheet_(new ContactSheet),
      sizeChooser_(new SizeChooser),
      faces_(new QStackedWidget),
      facesCard_(new Card(tr("Faces"), faces_)),
      filter_(new QComboBox),
      facePanel_(new FacePanel(session)),
      faceCard_(new Card(tr("Crop"), facePanel_)),
      tabs_(new QTabWidget),
      report_(new ReportView),
      strangers_(new StrangersPanel(session)),
      importSettings_(new ImportSettings(session, addSection(tr("Import")))),
      sheetJob_(session.jobs(), tr("Laying out the faces")) {
  addSplitSettings(session, addSection(tr("Split")));
  layOut();
  connectParts();
  addSheetActions();
}

void DataPage::layOut() {
  filter_->setObjectName(QStringLiteral("filter"));
  filter_->setAccessibleName(tr("Show"));
  filter_->setToolTip(
      tr("Which images are shown. Marks: T training, P probe, G gallery, × left out, ! in the report."));
  filter_->addItems({tr("All"), tr("Flagged or corrected"), tr("Left out")});
  faces_->addWidget(contactSheet_);
  faces_->addWidget(sizeChooser_);
  facesCard_->addTool(filter_);
  tabs_->addTab(report_, tr("Report"));
  tabs_->addTab(strangers_, tr("Strangers"));
  auto* column = new QVBoxLayout(content());
  column->setContentsMargins(6, 6, 6, 6);
  rows_ = splitterOf(Qt::Vertical, splitterOf(Qt::Horizontal, facesCard_, faceCard_, 300), tabs_, kTabsHeight);
  column->addWidget(rows_);
}

void DataPage::connectParts() {
  connect(filter_, &QComboBox::currentIndexChanged, this, &DataPage::requestRefresh);
  connect(tabs_, &QTabWidget::currentChanged, this, &DataPage::requestRefresh);
  connect(tabs_, &QTabWidget::currentChanged, this, &DataPage::fitTabs);
  connect(rows_, &QSplitter::splitterMoved, this, [this] { rowsDragged_ = true; });
  connect(contactSheet_, &ContactSheet::choiceChanged, this, &DataPage::showChoice);
  connect(contactSheet_, &ContactSheet::cellActivated, this, &DataPage::inspect);
  connect(report_, &ReportView::cellChosen, this, &DataPage::reveal);
  connect(sizeChooser_, &SizeChooser::sizeChosen, this, [this](Size size) {
    session().edit(tr("Change Stored size"), [size](Document& document) { document.import.storedSize = size; });
  });
}

void DataPage::addSheetActions() {
  const auto add = [this](const QString& text, const QKeySequence& key, auto act) {
    contactSheet_->addAction(text, key, this, act)->setShortcutContext(Qt::WidgetShortcut);
  };
  add(tr("Inspect This Probe"), {}, [this] { inspect(contactSheet_->currentCell()); });
  add(tr("Relabel"), Qt::Key_F2, [this] { facePanel_->startRenaming(); });
  add(tr("Exclude or Include"), QKeySequence::Delete, [this] { facePanel_->toggleExcluded(); });
  offerExport(contactSheet_, QStringLiteral("faces"), [this] { return sheet_ ? toCsv(*sheet_) : std::string(); });
}

std::vector<QStringList> DataPage::commands() const {
  if (tabs_->currentWidget() == strangers_) return {trainCommand(session().document()) << strangers_->thresholdFlag()};
  return {QStringList{"inspect"} + datasetArguments(session().document())};
}

bool DataPage::isStale() const {
  return faces_->currentWidget() != sizeChooser_ && (!session().isLoaded() || sheetJob_.isBusy());
}

void DataPage::refresh() {
  offerSizes();
  if (tabs_->currentWidget() == strangers_) strangers_->refresh();
  const auto loaded = session().loaded();
  const auto divided = session().divided() && session().divided()->loaded == loaded ? session().divided() : nullptr;
  const auto filter = static_cast<SheetFilter>(filter_->currentIndex());
  if (!loaded || (loaded == requested_.loaded && divided == requested_.divided && filter == requested_.filter)) return;
  requested_ = {loaded, divided, filter};
  sheetJob_.start([=](const Progress&) { return makeFaceSheet(loaded, divided, filter); },
                  [this](FaceSheet sheet) { showSheet(std::move(sheet)); });
}

void DataPage::offerSizes() {
  const std::exception_ptr failure = session().importFailure();
  if (std::exchange(failureShown_, failure) == failure) return;
  faces_->setCurrentWidget(contactSheet_);
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const UnknownStoredSize& unknown) {
    sizeChooser_->offer(unknown.candidates());
    faces_->setCurrentWidget(sizeChooser_);
  } catch (...) {  // The window's banner shows any other failure.
  }
  showHeadings();
}

void DataPage::showHeadings() {
  const bool choosing = faces_->currentWidget() == sizeChooser_;
  filter_->setVisible(!choosing);
  faceCard_->setVisible(!choosing);
  tabs_->setVisible(!choosing);
  facesCard_->setTitle(choosing ? tr("Which of these is a face?") : tr("Faces"));
  facesCard_->setNote(choosing ? tr("The file does not store its images' size.")
                      : sheet_ ? sheet_->contents
                               : QString());
  tabs_->setTabText(0, sheet_ && !sheet_->report.empty() ? tr("Report (%1)").arg(sheet_->report.size()) : tr("Report"));
}

void DataPage::showSheet(FaceSheet sheet) {
  const bool opened = !sheet_ || sheet_->loaded->source != sheet.loaded->source ||
                      sheet_->loaded->options.eyes != sheet.loaded->options.eyes;
  sheet_ = std::make_shared<const FaceSheet>(std::move(sheet));
  contactSheet_->setSheet(sheet_);
  contactSheet_->choose(std::exchange(cellToReveal_, -1));
  report_->setSheet(sheet_);
  importSettings_->setSheet(sheet_);
  showHeadings();
  if (opened) fitTabs();  // Not after a correction, or the page would move under the pointer.
}

/// A short report gives its room to the faces.
void DataPage::fitTabs() {
  const int line = fontMetrics().height();
  const int shortest = tabs_->tabBar()->sizeHint().height() + 3 * line;
  const bool reporting = tabs_->currentWidget() == report_;
  tabs_->setMinimumHeight(reporting ? shortest : 0);
  if (rowsDragged_) return;
  const int height =
      reporting ? std::min(kTabsHeight, shortest + report_->verticalHeader()->length() - line) : kTabsHeight;
  rows_->setSizes({rows_->height() - rows_->handleWidth() - height, height});
}

void DataPage::showChoice() {
  const int current = contactSheet_->currentCell();
  std::vector<int> selected = contactSheet_->selectedCells();
  faceCard_->setNote(selected.size() > 1 ? tr("%1 images selected").arg(selected.size())
                     : current >= 0      ? nameOf(sheet_->cells[current])
                                         : QString());
  facePanel_->showCells(sheet_, current, std::move(selected));
}

void DataPage::reveal(int cell) {
  if (cell < 0 || contactSheet_->indexOf(cell).isValid()) return contactSheet_->choose(cell);
  cellToReveal_ = cell;
  filter_->setCurrentIndex(static_cast<int>(SheetFilter::Flagged));
}

void DataPage::inspect(int cell) {
  if (cell < 0) return;
  if (sheet_->cells[cell].role != FaceRole::Probe)
    return announce(this, tr("Only a probe, marked P, opens in Inspect."));
  Setup setup = session().setup();
  setup.probe = sheet_->cells[cell].face;
  setup.outsideProbe = nullptr;
  session().inspect(setup);
}

}  // namespace loupe
