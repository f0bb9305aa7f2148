#include "widgets/experiments/figure_panel.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <algorithm>

#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/plots/chart_view.h"
#include "widgets/plots/run_export.h"

namespace loupe {
namespace {

QComboBox* figureChooser(const QString& name, const QString& tip) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->setToolTip(tip);
  box->setAccessibleName(tip);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMaxVisibleItems(20);
  return box;
}

/// The first kind that the experiment names, or else the first that has anything to show.
int openingKind(const Plan& plan, const std::vector<std::vector<Figure>>& figures) {
  for (const std::string& name : plan.experiment.plots) {
    const auto kind = &findPlotKind(name) - plotKinds().data();
    if (!figures[kind].empty()) return static_cast<int>(kind);
  }
  return static_cast<int>(std::ranges::find_if(figures, [](const auto& some) { return !some.empty(); }) -
                          figures.begin());
}

}  // namespace

FigurePanel::FigurePanel(Jobs& jobs)
    : kind_(figureChooser(QStringLiteral("plot-kind"), tr("The kind of plot"))),
      subject_(figureChooser(QStringLiteral("plot-subject"), tr("The row or method that the plot is of"))),
      grid_(new QGridLayout(new QWidget)),
      caption_(new QLabel),
      listing_(jobs, tr("Plotting")),
      painting_(jobs, tr("Plotting")),
      saving_(jobs, tr("Saving the figure")) {
  auto* save = new QPushButton(tr("Save…"));
  save->setObjectName(QStringLiteral("save-figure"));
  save->setToolTip(tr("Saves this figure as PDF, SVG or PNG at the plot width, or its numbers as CSV."));
  grid_->setContentsMargins({});
  grid_->setSpacing(0);
  auto* scroller = new QScrollArea;
  scroller->setWidget(grid_->parentWidget());
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  caption_->setTextFormat(Qt::PlainText);
  caption_->setWordWrap(true);
  caption_->setForegroundRole(QPalette::PlaceholderText);

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(kind_, 0, 0);
  layout->addWidget(subject_, 0, 1);
  layout->addWidget(save, 0, 2);
  layout->addWidget(scroller, 1, 0, 1, 3);
  layout->addWidget(caption_, 2, 0, 1, 3);
  layout->setColumnStretch(0, 6);
  layout->setColumnStretch(1, 5);
  layout->setRowStretch(1, 1);
  connect(kind_, &QComboBox::activated, this, &FigurePanel::listSubjects);
  connect(subject_, &QComboBox::activated, this, &FigurePanel::draw);
  connect(save, &QPushButton::clicked, this, &FigurePanel::saveRequested);
}

void FigurePanel::setRun(const Run& run) {
  if (run.plan != plan_) {
    // Nothing of the last run may be clicked any more: its cells mean something else in this one.
    painting_.abandon();
    figures_.clear();
    kind_->clear();
    subject_->clear();
    display({}, "");
    plan_ = run.plan;
  }
  listing_.start(
      [run](const Progress&) {
        FiguresByKind figures;
        for (const PlotKind& kind : plotKinds()) figures.push_back(kind.figures(run));
        return figures;
      },
      [this](FiguresByKind figures) { offer(std::move(figures), figures_.empty()); });
}

void FigurePanel::offer(FiguresByKind figures, bool newPlan) {
  figures_ = std::move(figures);
  if (!newPlan) return draw();
  for (int kind = 0; kind < std::ssize(figures_); ++kind) {
    if (!figures_[kind].empty()) kind_->addItem(QString::fromUtf8(plotKinds()[kind].label), kind);
  }
  kind_->setCurrentIndex(kind_->findData(openingKind(*plan_, figures_)));
  listSubjects();
}

void FigurePanel::listSubjects() {
  const QString before = subject_->currentText();
  subject_->clear();
  for (const Figure& figure : figures_[kind_->currentData().toInt()])
    subject_->addItem(QString::fromStdString(figure.subject));
  subject_->setCurrentIndex(std::max(0, subject_->findText(before)));
  subject_->setVisible(subject_->count() > 1);
  draw();
}

void FigurePanel::follow(int cell) {
  for (const std::string& subject : {plan_->nameOf(cell), plan_->rowOf(cell), plan_->methodOf(cell).name}) {
    const int found = subject_->findText(QString::fromStdString(subject));
    if (found < 0 || found == subject_->currentIndex()) continue;
    subject_->setCurrentIndex(found);
    return draw();
  }
}

void FigurePanel::draw() {
  const Figure& figure = figures_[kind_->currentData().toInt()][subject_->currentIndex()];
  painting_.start(figure.draw,
                  [this, caption = figure.caption](Drawing drawing) { display(std::move(drawing), caption); });
}

void FigurePanel::display(Drawing drawing, const std::string& caption) {
  drawing_ = std::move(drawing);
  caption_->setText(QString::fromStdString(caption));
  while (views_.size() < drawing_.panels.size()) {
    connect(views_.emplace_back(new ChartView(grid_->parentWidget())), &ChartView::pointClicked, this,
            [this](ChartPoint point) {
              if (const auto query = drawing_.probesAt ? drawing_.probesAt(point) : std::nullopt)
                emit probesChosen(*query);
            });
  }
  for (int i = 0; i < std::ssize(views_); ++i) {
    grid_->removeWidget(views_[i]);
    views_[i]->setVisible(i < std::ssize(drawing_.panels));
    if (views_[i]->isHidden()) continue;
    grid_->addWidget(views_[i], i / drawing_.columns, i % drawing_.columns);
    views_[i]->setChart(drawing_.panels[i]);
  }
}

void FigurePanel::saveFigure(double width) {
  if (drawing_.panels.empty()) return;
  const QString name = QString::fromUtf8(plotKinds()[kind_->currentData().toInt()].name);
  askToSave(this, tr("Save Figure"), tr("PDF (*.pdf);;SVG (*.svg);;PNG (*.png);;Numbers (*.csv)"), name,
            [this, sheet = sheetOf(drawing_, width)](const std::filesystem::path& file) {
              saving_.start(
                  [file, sheet](const Progress& progress) {
                    saveSheet(file, sheet, progress);
                    return toQString(file);
                  },
                  [this](const QString& saved) { announce(this, tr("Saved %1").arg(saved)); });
            });
}

}  // namespace loupe
