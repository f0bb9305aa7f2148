#include "widgets/inspect/inspect_page.h"

#include <QBoxLayout>
#include <QImageReader>
#include <QToolButton>

#include "widgets/controls/buttons.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/inspect/inspect_charts.h"
#include "widgets/inspect/inspect_settings.h"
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

namespace loupe {
namespace {

QWidget* boxed(QBoxLayout::Direction direction, std::initializer_list<std::pair<QWidget*, int>> stretchedParts) {
  auto* box = new QWidget;
  auto* layout = new QBoxLayout(direction, box);
  layout->setContentsMargins({});
  layout->setSpacing(6);
  for (const auto& [part, stretch] : stretchedParts) layout->addWidget(part, stretch);
  return box;
}

}  // namespace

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
  numberRow_ = boxed(
      QBoxLayout::LeftToRight,
      {{new Card({}, boxed(QBoxLayout::TopToBottom, {{pose_, 1}, {steps_, 0}})), 2}, {new Card({}, matches_), 3}});
  chartRow_ = boxed(QBoxLayout::LeftToRight, {{distanceCard_, 1}, {curveCard_, 1}});
  auto* column = new QVBoxLayout(content());
  column->setContentsMargins(6, 6, 6, 0);
  column->setSpacing(6);
  for (QWidget* row : std::initializer_list<QWidget*>{pictureCard_, pinned_, numberRow_, chartRow_}) {
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(row, row == numberRow_ ? 9 : 10);
  }
  column->addWidget(stripCard_);
  offerToPresenter("numbers", tr("Pose and matches"));
  offerToPresenter("charts", tr("Charts"));
  offerToPresenter("strip", tr("Probe strip"));

  QToolButton* pin = textButton("pin", tr("Pin"), tr("Keep this result as A, to compare with another"), Qt::Key_P);
  pin->setCheckable(true);
  connect(pin, &QToolButton::toggled, this, [this](bool on) {
    pinned_->pin(on ? shown_ : nullptr);
    arrangeCards();
    showStep();
  });
  pictureCard_->addTool(chooser_);
  pictureCard_->addTool(pin);
}

void InspectPage::addControls() {
  Section& perturbation = addSection(tr("Perturb"));
  perturbation.addWidget(makePerturbTools(session(), *probe_));
  addPerturbationSettings(perturbation);
  addRecoverySettings(addSection(tr("Recover")));
  addSubspaceSettings(addSection(tr("Subspace")));
  Section& overlays = addSection(tr("Overlays"));
  overlays.addOptions(
      {{{"frames", "Frames", "Draws the applied frame (solid) and the estimated frame (dashed) on the probe."},
        showsFrames_},
       {{"block-motion", "Block motion",
         "With MAR, draws an arrow from each block to where it took its pixels. Point at a block to see its weights."},
        showsBlocks_}},
      [this] { showStep(); });
  overlays.setFolded(true);
}

void InspectPage::showOnly(const std::optional<Section::Keys>& keys) {
  Page::showOnly(keys);
  arrangeCards();
}

void InspectPage::arrangeCards() {
  numberRow_->setVisible(isPresented("numbers"));
  chartRow_->setVisible(isPresented("charts") && pinned_->isHidden());
  stripCard_->setVisible(isPresented("strip"));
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
  const RecoveryStep* step = steps_->stepOf(shown_->recovery());
  const Pose estimate = (step != nullptr ? step->pose : shown_->recovery().pose) * shown_->ownPose.inverse();
  const bool estimates = shown_->recovery().status != RecoveryStatus::NotRecovered;
  probe_->setFrames(showsFrames_, estimates ? std::optional(estimate) : std::nullopt);
  pictures_->setBlocksShown(showsBlocks_);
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
  const SharedSurvey& chosen = current[inspector_.chosenMethod()];
  strip_->probes().setSurvey(chosen);
  stripCard_->setNote(QString::fromStdString(tallyOf(current)));
  // The old curves stay until there is a new one.
  const bool any = current != PerMethod<SharedSurvey>{};
  curveCard_->setNote(any ? QString() : tr("out of date"));
  if (any && std::exchange(shownSurveys_, current) != current) curves_->setChart(dimensionChart(current));
}

void InspectPage::limitControls() {
  const Model& model = session().trained()->model();
  const double reach = model.size().height / 5.0;
  row("tx")->setSliderRange(-reach, reach);
  row("ty")->setSliderRange(-reach, reach);
  const SubspaceOptions& options = session().trained()->options.subspace;
  if (options.dimension == kAll) row("dimension")->setCeiling(static_cast<double>(model.subspace.dimension()));
  if (options.complement == kAll) row("complement")->setCeiling(static_cast<double>(model.subspace.complement.cols()));
}

}  // namespace loupe
