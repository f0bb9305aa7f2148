#include "widgets/inspect/inspect_page.h"

#include <QImageReader>
#include <QToolButton>

#include "widgets/controls/buttons.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/setup_sections.h"
#include "widgets/inspect/inspect_charts.h"
#include "widgets/inspect/match_rows.h"
#include "widgets/inspect/perturb_tools.h"
#include "widgets/inspect/pinned_card.h"
#include "widgets/inspect/pose_table.h"
#include "widgets/inspect/probe_chooser.h"
#include "widgets/inspect/probe_strip.h"
#include "widgets/inspect/probe_view.h"
#include "widgets/inspect/step_bar.h"
#include "widgets/plots/chart_view.h"
#include "widgets/session/command_line.h"
#include "widgets/views/boxes.h"

namespace loupe {

InspectPage::InspectPage(Session& session)
    : Page(session),
      inspector_(session),
      link_(std::make_shared<ViewLink>()),
      probe_(new ProbeView(session, link_)),
      pictures_(new PictureRow(link_, probe_)),
      pinned_(new PinnedCard(link_)),
      pose_(new PoseTable),
      steps_(new StepBar),
      matches_(new MatchRows(inspector_)),
      distances_(new ChartView),
      curves_(new ChartView),
      strip_(new ProbeStrip),
      chooser_(new ProbeChooser(session)) {
  layOut();
  addTools();
  addControls();
  setFocusProxy(probe_);
  connect(&inspector_, &Inspector::attemptArrived, this, &InspectPage::showAttempt);
  connect(&inspector_, &Inspector::surveyArrived, this, &InspectPage::showSurveys);
  connect(steps_, &StepBar::stepped, this, &InspectPage::showStep);
  connect(matches_, &MatchRows::chosen, this, [&session](RecoveryMethod method) {
    session.edit(tr("Change Recovery"),
                 [&](Document& document) { document.setup.settings.recognition.recovery = method; });
  });
  connect(strip_, &ProbeStrip::faceChosen, this, [&session](int face) {
    session.edit(tr("Choose probe"), [face](Document& document) { document.setup.chooseProbe(face); });
  });
}

void InspectPage::layOut() {
  distances_->setObjectName(QStringLiteral("distances"));
  curves_->setObjectName(QStringLiteral("curves"));
  pictureCard_ = new Card(tr("Probe"), pictures_);
  distanceCard_ = new Card(tr("Distance to each subject"), distances_);
  curveCard_ = new Card(tr("Recognition against dimension"), curves_);
  stripCard_ = new Card(tr("Probes"), strip_);
  QWidget* numberRow = sideBySide({{new Card({}, stacked({{pose_, 1}, {steps_, 0}})), 2}, {new Card({}, matches_), 3}});
  chartRow_ = sideBySide({{distanceCard_, 1}, {curveCard_, 1}});
  fillPage(*content(), {{pictureCard_, 21}, {pinned_, 20}, {numberRow, 18}, {chartRow_, 19}, {stripCard_, 0}});
  offerToPresenter("numbers", tr("Pose and matches"), numberRow);
  offerToPresenter("distances", tr("Distance bars"), distanceCard_);
  offerToPresenter("curves", tr("Recognition curves"), curveCard_);
  offerToPresenter("strip", tr("Probe strip"), stripCard_);
}

void InspectPage::addTools() {
  QToolButton* pin = textButton("pin", tr("Pin"), tr("Keep this result as A, to compare with another"), Qt::Key_P);
  pin->setCheckable(true);
  connect(pin, &QToolButton::toggled, this, [this](bool on) {
    pinned_->pin(on ? shown_ : nullptr);
    arrangeParts();
    showStep();
  });
  pictureCard_->addTool(chooser_);
  pictureCard_->addTool(pin);

  QToolButton* nextWrong =
      textButton("next", tr("Next wrong"), tr("Go to the next probe that the chosen recovery gets wrong"), Qt::Key_N);
  nextWrong->setObjectName(QStringLiteral("nextWrong"));
  connect(nextWrong, &QToolButton::clicked, this, &InspectPage::chooseNextWrong);
  stripCard_->addTool(nextWrong);
}

void InspectPage::chooseNextWrong() {
  if (!inspector_.isSurveyCurrent(inspector_.chosenMethod()))
    return announce(this, tr("The probes are still being tested."));
  if (!strip_->chooseNextWrong()) announce(this, tr("No probe is wrong."));
}

void InspectPage::addControls() {
  perturbation_ = &addSection(tr("Perturb"));
  perturbation_->addWidget(makePerturbTools(session(), *probe_));
  addPerturbationSettings(*perturbation_);
  addRecoverySettings(addSection(tr("Recover")));
  Section& subspace = addSection(tr("Subspace"));
  addSubspaceSettings(subspace);
  subspace.addSettings({"metric", "normalization", "training", "align-gallery"});
  Section& overlays = addSection(tr("Overlays"));
  addViewSettings(overlays, {"frames", "block-motion"});
  overlays.setFolded(true);
}

void InspectPage::arrangeParts() {
  Page::arrangeParts();
  if (!pinned_->isHidden()) chartRow_->hide();
}

std::vector<QStringList> InspectPage::commands() const { return {probeCommand(session())}; }

bool InspectPage::takeDrop(const std::filesystem::path& file, const QPoint& /*globalPosition*/) {
  if (QImageReader::imageFormat(toQString(file)).isEmpty()) return false;
  chooser_->openOutsideProbe(file);
  return true;
}

bool InspectPage::isStale() const { return Page::isStale() || inspector_.isAttemptOverdue(inspector_.chosenMethod()); }

void InspectPage::hideEvent(QHideEvent* /*event*/) { inspector_.pause(); }

void InspectPage::refresh() {
  inspector_.follow();
  if (!session().trained()) return;
  showProbe();
  showAttempt();
  if (shownView_ != session().setup().view) showStep();
  showSurveys();
  limitControls();
  matches_->update();
}

void InspectPage::showProbe() {
  const Setup& setup = session().setup();
  const std::shared_ptr<const Divided>& divided = session().trained()->divided;
  const Face face = divided->probeOf(setup);
  pictures_->showProbe(face, perturb(face, fitted(setup.perturbation, sizeOf(face.image))));
  strip_->probes().setProbes(divided);
  strip_->showFace(setup.outsideProbe ? -1 : divided->probeAt(setup.probe));
}

void InspectPage::showAttempt() {
  const SharedAttempt& attempt = inspector_.attempts()[inspector_.chosenMethod()];
  if (!attempt || attempt == shown_) return;
  shown_ = attempt;
  steps_->setRecovery(attempt->recovery());
  distances_->setChart(distanceChart(*attempt));
  distanceCard_->setNote(attempt->setup.settings.recognition.usesRobustMatcher() ? tr("by the robust matcher")
                                                                                 : tr("in W"));
  showStep();
}

void InspectPage::showStep() {
  if (!shown_) return;
  shownView_ = session().setup().view;
  const RecoveryStep* step = steps_->stepOf(shown_->recovery());
  const Pose estimate = (step != nullptr ? step->pose : shown_->recovery().pose) * shown_->ownPose.inverse();
  const bool estimates = shown_->recovery().status != RecoveryStatus::NotRecovered;
  probe_->setFrames(shownView_.frames, estimates ? std::optional(estimate) : std::nullopt);
  pictures_->setBlocksShown(shownView_.blockMotion);
  pictures_->showRecovery(shown_, step);
  pose_->showAttempt(*shown_, step);
  pinned_->compareWith(*shown_);
  pictureCard_->setTitle((pinned_->isHidden() ? "" : "B · ") + summaryOf(*shown_));
  const Trained& trained = *shown_->trained;
  pictureCard_->setNote(
      shown_->face.subject < 0 ? tr("a picture from outside")
      : trained.divided->split.probes.empty()
          ? tr("there are no probes, so this is a gallery face")
          : tr("truly %1").arg(QString::fromStdString(trained.dataset().subjects[shown_->face.subject])));
}

void InspectPage::showSurveys() {
  PerMethod<SharedSurvey> current;
  for (const RecoveryMethod method : kRecoveryMethods) {
    if (inspector_.isSurveyCurrent(method)) current[method] = inspector_.surveys()[method];
  }
  // What was last found stays, marked, until there is something new.
  const RecoveryMethod chosen = inspector_.chosenMethod();
  strip_->probes().setSurvey(inspector_.surveys()[chosen], current[chosen] == nullptr);
  const bool any = current != PerMethod<SharedSurvey>{};
  if (any) tally_ = QString::fromStdString(tallyOf(current));
  stripCard_->setNote(any || tally_.isEmpty() ? tally_ : tr("%1   (out of date)").arg(tally_));
  curveCard_->setNote(any || shownSurveys_ == current ? QString() : tr("out of date"));
  if (any && std::exchange(shownSurveys_, current) != current) curves_->setChart(dimensionChart(current));
}

void InspectPage::limitControls() {
  const Model& model = session().trained()->model();
  fitPoseSliders(*perturbation_, model.size());
  const SubspaceOptions& options = session().trained()->options.subspace;
  if (options.dimension == kAll) row("dimension")->setCeiling(static_cast<double>(model.subspace.dimension()));
  if (options.complement == kAll) row("complement")->setCeiling(static_cast<double>(model.subspace.complement.cols()));
}

}  // namespace loupe
