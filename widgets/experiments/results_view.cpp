#include "widgets/experiments/results_view.h"

#include <QComboBox>

#include "widgets/experiments/failure_list.h"
#include "widgets/experiments/figure_panel.h"
#include "widgets/experiments/result_table.h"
#include "widgets/views/card.h"

namespace loupe {

ResultsView::ResultsView(Session& session)
    : QSplitter(Qt::Vertical),
      whichTable_(new QComboBox),
      table_(new ResultTable),
      tableCard_(new Card(tr("Results"), table_)),
      figures_(new FigurePanel(session.jobs())),
      failures_(new FailureList(session)) {
  whichTable_->setObjectName(QStringLiteral("which-table"));
  whichTable_->addItems({tr("Means"), tr("Paired differences")});
  whichTable_->setToolTip(
      tr("Each method's mean, or its difference from its baseline on the same probes; ± is the 95 % interval over the "
         "splits."));
  tableCard_->addTool(whichTable_);
  auto* below = new QSplitter;
  below->addWidget(new Card({}, figures_));
  below->addWidget(new Card({}, failures_));
  below->setChildrenCollapsible(false);
  below->setSizes({7000, 3000});
  addWidget(tableCard_);
  addWidget(below);
  setChildrenCollapsible(false);
  setSizes({3900, 6100});

  connect(whichTable_, &QComboBox::activated, this, &ResultsView::showTable);
  connect(table_, &ResultTable::cellChosen, this, [this](int cell) {
    failures_->setQuery(queryOfCell(*shown_->run.plan, cell));
    figures_->follow(cell);
  });
  connect(figures_, &FigurePanel::probesChosen, this, [this](const ProbeQuery& query) {
    table_->clearSelection();
    failures_->setQuery(query);
  });
}

void ResultsView::setRun(const std::shared_ptr<const ShownRun>& shown) {
  if (shown == shown_) return;
  if (!shown_ || shown_->run.plan != shown->run.plan) table_->clearSelection();
  shown_ = shown;
  const Run& run = shown->run;
  const QString splits = tr("%1 of %2 splits").arg(run.finished()).arg(run.plan->splits);
  const std::string& title = run.plan->experiment.title;
  tableCard_->setTitle(QStringLiteral("%1: %2, %3")
                           .arg(QString::fromStdString(title.empty() ? "Results" : title.substr(0, title.find(':'))),
                                QString::fromStdString(run.plan->dataset().name), splits));
  whichTable_->setEnabled(shown->tables.size() > 1);
  if (shown->tables.size() == 1) whichTable_->setCurrentIndex(0);
  showTable();
  figures_->setRun(run);
  failures_->setRun(shown);
}

void ResultsView::showTable() { table_->setTable(shown_->tables[whichTable_->currentIndex()]); }

}  // namespace loupe
