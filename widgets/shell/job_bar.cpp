#include "widgets/shell/job_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "widgets/session/job.h"

namespace loupe {

JobBar::JobBar(Jobs& jobs) : jobs_(jobs), label_(new QLabel), bar_(new QProgressBar) {
  label_->setTextFormat(Qt::PlainText);
  bar_->setFixedSize(140, 10);
  bar_->setTextVisible(false);
  auto* cancel = new QToolButton;
  cancel->setObjectName(QStringLiteral("cancelJob"));
  cancel->setText(tr("Cancel"));
  cancel->setAutoRaise(true);
  connect(cancel, &QToolButton::clicked, this, [this] {
    if (Job* job = shownJob()) job->cancel();
  });
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  for (QWidget* part : std::initializer_list<QWidget*>{label_, bar_, cancel}) row->addWidget(part);

  // Keeping its room stops the page from jumping whenever a job starts.
  QSizePolicy policy = sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  setSizePolicy(policy);
  hide();
  tick_.setInterval(100);
  connect(&tick_, &QTimer::timeout, this, &JobBar::follow);
  tick_.start();
  connect(&jobs, &Jobs::changed, this, [this] {
    if (!tick_.isActive()) tick_.start();
  });
}

Job* JobBar::shownJob() const {
  const auto found = std::ranges::find_if(jobs_.all(), [](const Job* job) {
    constexpr double kQuickMilliseconds = 200;
    return job->isBusy() && !job->wasCancelled() && job->status().milliseconds > kQuickMilliseconds;
  });
  return found == jobs_.all().end() ? nullptr : *found;
}

void JobBar::follow() {
  if (!jobs_.anyBusy()) tick_.stop();
  const Job* job = shownJob();
  if (job == nullptr) {
    label_->clear();
    return hide();
  }
  const Job::Status status = job->status();
  label_->setText(status.stage.isEmpty() || status.stage == job->title() ? job->title()
                                                                         : job->title() + ": " + status.stage);
  bar_->setValue(qRound(100 * status.fraction));
  show();
}

}  // namespace loupe
