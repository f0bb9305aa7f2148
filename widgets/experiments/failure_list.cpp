#include "widgets/experiments/failure_list.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

#include <fmt/core.h>

#include "widgets/controls/notice.h"
#include "widgets/views/pictures.h"

namespace loupe {
namespace {

constexpr int kProbeHeight = 56;

/// Inspect has one dataset. With a probe set that is the gallery, and the probe comes from outside.
Setup setupOf(const Replay& replay, const ShownRun& shown) {
  Setup setup{.split = replay.setup.split,
              .settings = replay.setup.settings,
              .probe = replay.face,
              .perturbation = replay.perturbation};
  if (shown.source.probeSet.empty()) return setup;
  setup.split.kind = SplitKind::PerSubject;
  setup.split.perSubject = SplitOptions::kMostPerSubject;
  setup.split.file.clear();
  setup.split.listed.clear();
  setup.probe = 0;
  setup.outsideProbe = std::make_shared<const Face>(shown.run.plan->dataset().faces[replay.face]);
  return setup;
}

}  // namespace

/// Perturbs a probe again only when its picture is asked for.
class FailureList::Probes : public QAbstractListModel {
 public:
  explicit Probes(QWidget& view) : QAbstractListModel(&view), view_(view) {}

  void find(Run run, const std::optional<ProbeQuery>& query) {
    beginResetModel();
    run_ = std::move(run);
    query_ = query.value_or(ProbeQuery{});
    failures_ = query ? findFailures(run_, *query) : std::vector<Failure>();
    endResetModel();
  }

  [[nodiscard]] Replay replay(const QModelIndex& at) const { return replayOf(run_, query_, failures_[at.row()]); }
  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(failures_.size());
  }

  [[nodiscard]] QVariant data(const QModelIndex& at, int role) const override {
    const Dataset& dataset = run_.plan->dataset();
    const Outcome& outcome = *failures_[at.row()].outcome;
    const Face& face = dataset.faces[outcome.face];
    if (role == Qt::DisplayRole) return QString::fromStdString(dataset.subjects[face.subject]);
    if (role == Qt::DecorationRole) {
      return thumbnail(toQImage(perturb(face, replay(at).perturbation)), kProbeHeight, view_.devicePixelRatio());
    }
    if (role != Qt::ToolTipRole) return {};
    const Pose pose = replay(at).perturbation.pose;
    return plainTip(QString::fromStdString(fmt::format(
        "{}\nSplit {}: Tx {:.1f}, Ty {:.1f}, r {:.2f}, α {:.1f}°\nNearest is {}; its own subject has rank {}.",
        face.origin, failures_[at.row()].split + 1, pose.tx, pose.ty, pose.scale, pose.angle,
        dataset.subjects[outcome.predicted], outcome.rank)));
  }

 private:
  QWidget& view_;
  Run run_;
  ProbeQuery query_;
  std::vector<Failure> failures_;
};

FailureList::FailureList(Session& session)
    : session_(session),
      heading_(new QLabel),
      list_(new QListView),
      adopt_(new QPushButton(tr("Adopt These Settings"))),
      probes_(new Probes(*list_)) {
  heading_->setObjectName(QStringLiteral("failure-count"));
  heading_->setTextFormat(Qt::PlainText);
  heading_->setWordWrap(true);
  heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  list_->setObjectName(QStringLiteral("failures"));
  list_->setAccessibleName(tr("Failing probes"));
  list_->setModel(probes_);
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setUniformItemSizes(true);
  list_->setGridSize({kProbeHeight + 10, kProbeHeight + fontMetrics().height() + 8});
  list_->setFrameShape(QFrame::NoFrame);
  list_->setTextElideMode(Qt::ElideMiddle);
  adopt_->setObjectName(QStringLiteral("adopt"));
  adopt_->setToolTip(tr("Makes this cell's training and recognition settings those of the other pages."));

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(heading_);
  layout->addWidget(list_, 1);
  layout->addWidget(adopt_);
  connect(list_, &QListView::clicked, this, &FailureList::inspect);
  auto* enter = new QShortcut(list_);
  enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
  enter->setContext(Qt::WidgetShortcut);
  connect(enter, &QShortcut::activated, this, [this] { inspect(list_->currentIndex()); });
  connect(adopt_, &QPushButton::clicked, this, &FailureList::adoptSettings);
}

void FailureList::setRun(std::shared_ptr<const ShownRun> shown) {
  const bool samePlan = shown_ && shown_->run.plan == shown->run.plan;
  shown_ = std::move(shown);
  setQuery(samePlan ? query_ : std::nullopt);
}

void FailureList::setQuery(std::optional<ProbeQuery> query) {
  query_ = std::move(query);
  const Run& run = shown_->run;
  probes_->find(run, query_);
  adopt_->setEnabled(query_.has_value());
  if (!query_) return heading_->setText(tr("Click a cell or a point to see the probes that fail there."));
  std::size_t tested = 0;
  for (int split = 0; split < run.finished(); ++split) tested += run.trial(query_->cell, split).outcomes.size();
  heading_->setText(QString::fromStdString(fmt::format("{}: {} of {} probes are {}.", run.plan->nameOf(query_->cell),
                                                       probes_->rowCount({}), tested, query_->failure)));
}

void FailureList::inspect(const QModelIndex& index) {
  if (!index.isValid()) return;
  const ExperimentSource& source = shown_->source;
  session_.inspect(source.dataset, source.import, setupOf(probes_->replay(index), *shown_));
  if (!source.trainingSet.empty()) {
    complain(this, tr("Inspect learns the subspace from the gallery, not from the run's training set, so its matches "
                      "may differ."));
  }
}

void FailureList::adoptSettings() {
  if (!query_) return;
  const Plan& plan = *shown_->run.plan;
  const Settings settings = settingsOf(shown_->run, *query_, 0);
  session_.edit(tr("Adopt Settings"), [&settings](Document& document) { document.setup.settings = settings; });
  announce(this,
           tr("The other pages now use the settings of %1.").arg(QString::fromStdString(plan.nameOf(query_->cell))));
}

}  // namespace loupe
