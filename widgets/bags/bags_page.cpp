#include "widgets/bags/bags_page.h"

#include <QLabel>
#include <algorithm>

#include "widgets/bags/bag_grids.h"
#include "widgets/controls/setup_sections.h"
#include "widgets/plots/chart_view.h"
#include "widgets/views/boxes.h"
#include "widgets/views/card.h"
#include "widgets/views/pictures.h"

namespace loupe {

BagsPage::BagsPage(Session& session)
    : Page(session),
      grids_(new BagGrids),
      gridsCard_(new Card(tr("Bags"), grids_)),
      preview_(new QLabel(tr("This page previews selection. To train the model by it, choose Multiple-instance."))),
      byRound_(new ChartView),
      distances_(new ChartView),
      training_(session.jobs(), tr("Selecting instances")),
      cutting_(session.jobs(), tr("Cutting bags")) {
  byRound_->setObjectName(QStringLiteral("misalignment"));
  distances_->setObjectName(QStringLiteral("distances"));
  preview_->setObjectName(QStringLiteral("preview"));
  preview_->setWordWrap(true);
  preview_->setMargin(4);
  auto* byRound = new Card(tr("True misalignment"), byRound_);
  byRound->setNote(tr("mean and quartiles, all subjects"));
  auto* distances = new Card(tr("Distances between this subject's instances"), distances_);
  fillPage(*content(), {{gridsCard_, 1}, {sideBySide({{byRound, 1}, {distances, 1}}), 1}});
  offerToPresenter("grids", tr("Bags"), gridsCard_);
  offerToPresenter("misalignment", tr("Misalignment plot"), byRound);
  offerToPresenter("distance-map", tr("Distance map"), distances);
  addSections();
}

void BagsPage::addSections() {
  view_ = &addSection(tr("Show"));
  addViewSettings(*view_, {"bag-subject", "bag-round"});
  view_->row("bag-subject")->addSlider();
  view_->row("bag-round")->addSlider();

  Section& selection = addSection(tr("Selection"));
  selection.addSettings({"training"});
  selection.addWidget(preview_, [](const Document& document) {
    return document.setup.settings.training.mode != TrainingMode::MultipleInstance;
  });
  selection.addSettings({"subspace", "keep", "rounds", "align-gallery"});
  selection.addSettings([](Document& document) { return parametersOf(document.setup.split); }, {"noisy"});

  const auto hasLayout = [](BagLayout layout) {
    return [layout](const Document& document) { return document.setup.settings.training.bags.layout == layout; };
  };
  Section& bags = addSection(tr("Bags"));
  bags.addSettings({"bag-layout"});
  bags.addSettings({"bag-size"}, std::not_fn(hasLayout(BagLayout::EyeGrid)));
  bags.addSettings({"bag-shift"});
  bags.addSettings({"bag-angle", "bag-scale"}, hasLayout(BagLayout::Pose));
  bags.addSettings({"bag-seed"}, std::not_fn(hasLayout(BagLayout::EyeGrid)));
  bags.addSettings({"gallery-bags", "probe-bags"});
}

void BagsPage::refresh() {
  const ViewOptions before = std::exchange(shownView_, session().setup().view);
  if (shownView_.bagSubject != before.bagSubject) cutBags();
  if (shownView_.bagRound != before.bagRound) showRound();
  if (!session().isTrained()) return dropStudy();
  if (asked_ == session().trained()) return;
  asked_ = session().trained();
  training_.start([trained = asked_](const Progress& progress) { return studyBags(trained, progress); },
                  [this](BagsStudy study) {
                    study_ = std::make_shared<const BagsStudy>(std::move(study));
                    view_->row("bag-subject")->setCeiling(static_cast<double>(study_->subjects.size()));
                    view_->row("bag-round")->setCeiling(static_cast<double>(study_->rounds().size()));
                    cutBags();
                  });
}

void BagsPage::hideEvent(QHideEvent* /*event*/) { dropStudy(); }

// The session's own training would have to wait for it.
void BagsPage::dropStudy() {
  if (!training_.isBusy()) return;
  training_.abandon();
  asked_.reset();
}

void BagsPage::cutBags() {
  if (!study_) return;
  const int subject = study_->subjects[std::min<std::size_t>(shownView_.bagSubject, study_->subjects.size()) - 1];
  cutting_.start(
      [study = study_, subject](const Progress&) {
        return Shown{study, subject, bagsOfSubject(*study, subject)};
      },
      [this](Shown shown) {
        shown_ = std::move(shown);
        distances_->setChart(shown_.bags.distances);
        showRound();
      });
}

void BagsPage::showRound() {
  if (!shown_.study) return;
  const BagsStudy& study = *shown_.study;
  const int rounds = static_cast<int>(study.rounds().size());
  const int round = std::min(shownView_.bagRound, rounds);
  std::vector<BagGrids::Bag> bags;
  for (const ShownBag& bag : shown_.bags.bags) {
    bags.push_back({shortName(bag.origin), {}});
    for (std::size_t i = 0; i < bag.numbers.size(); ++i) {
      bags.back().instances.push_back({toQImage(bag.images[i]), study.misalignment[bag.numbers[i]],
                                       std::ranges::binary_search(study.rounds()[round - 1], bag.numbers[i])});
    }
  }
  const QString count =
      std::ssize(bags) < shown_.bags.total ? tr("%1 of %2 bags").arg(bags.size()).arg(shown_.bags.total) : tr("Bags");
  gridsCard_->setTitle(tr("%1 of %2 in round %3 of %4")
                           .arg(count, QString::fromStdString(study.faces.subjects[shown_.subject]),
                                QString::number(round), QString::number(rounds)));
  gridsCard_->setNote(tr("best aligned first; the kept ones are framed"));
  grids_->setBags(std::move(bags));
  Chart byRound = study.byRound;
  byRound.guides.push_back({static_cast<double>(round)});
  byRound_->setChart(std::move(byRound));
}

}  // namespace loupe
