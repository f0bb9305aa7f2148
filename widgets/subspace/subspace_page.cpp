#include "widgets/subspace/subspace_page.h"

#include <QGridLayout>
#include <cmath>

#include "widgets/controls/setup_sections.h"
#include "widgets/plots/chart_view.h"
#include "widgets/views/boxes.h"
#include "widgets/views/card.h"
#include "widgets/views/image_view.h"

namespace loupe {
namespace {

constexpr int kShownColumns = 8;
/// A study that a slider has overtaken is still shown if it takes no longer than this.
constexpr std::chrono::milliseconds kStudyPatience{150};

void showColumns(const std::vector<ImageView*>& views, const char* symbol, const Matrix& basis, const Vector& spectrum,
                 Index first, Size size) {
  for (Index i = 0; i < std::ssize(views); ++i) {
    ImageView& view = *views[i];
    const Index column = first + i;
    view.setVisible(column < basis.cols());
    if (column >= basis.cols()) continue;
    const Image image = toImage(basis.col(column), size);
    view.setTitle(QString::fromStdString(withSubscript(symbol, column + 1)));
    view.setImage(image, fullRangeOf(image));
    view.setCaption(QStringLiteral("λ = %1").arg(spectrum[column], 0, 'g', 3));
  }
}

}  // namespace

SubspacePage::SubspacePage(Session& session)
    : Page(session),
      spectrum_(new ChartView),
      scatter_(new ChartView),
      job_(session.jobs(), tr("Studying the subspace"), kStudyPatience) {
  spectrum_->setObjectName(QStringLiteral("spectrum"));
  scatter_->setObjectName(QStringLiteral("embedding"));
  QWidget* basis = makeBasisCard();
  QWidget* reconstruction = makeReconstructionCard();
  auto* spectrum = new Card(tr("Spectrum"), spectrum_);
  auto* scatter = new Card(tr("The gallery and the probe in two dimensions"), scatter_);
  fillPage(*content(),
           {{basis, 2}, {sideBySide({{stacked({{reconstruction, 7}, {spectrum, 8}}), 2}, {scatter, 3}}), 3}});
  offerToPresenter("basis", tr("Columns of W and W♯"), basis);
  offerToPresenter("reconstruction", tr("Reconstruction"), reconstruction);
  offerToPresenter("spectrum", tr("Spectrum"), spectrum);
  offerToPresenter("scatter", tr("Scatter plot"), scatter);
  addSections();
}

QWidget* SubspacePage::makeBasisCard() {
  auto* body = new QWidget;
  auto* grid = new QGridLayout(body);
  grid->setContentsMargins({});
  grid->setSpacing(2);
  const auto link = std::make_shared<ViewLink>();
  mean_ = new ImageView(tr("Mean face"), link);
  grid->addWidget(mean_, 0, 0, 2, 1);
  grid->setColumnStretch(0, 3);
  for (int i = 1; i <= kShownColumns; ++i) {
    grid->addWidget(directions_.emplace_back(new ImageView({}, link)), 0, i);
    grid->addWidget(complement_.emplace_back(new ImageView({}, link)), 1, i);
    grid->setColumnStretch(i, 2);
  }
  offerExport(body, QStringLiteral("basis"));
  return new Card(tr("The columns of W, and of its complement W♯"), body);
}

QWidget* SubspacePage::makeReconstructionCard() {
  auto* body = new QWidget;
  auto* row = new QHBoxLayout(body);
  row->setContentsMargins({});
  const auto link = std::make_shared<ViewLink>();
  const auto addView = [&](const QString& name, const QString& title) {
    auto* view = new ImageView(title, link);
    view->setObjectName(name);
    row->addWidget(view);
    return view;
  };
  face_ = addView(QStringLiteral("face"), tr("Aligned probe"));
  fromW_ = addView(QStringLiteral("from-w"), tr("From W"));
  fromBoth_ = addView(QStringLiteral("from-both"), tr("From W + W♯"));
  offerExport(body, QStringLiteral("reconstruction"));
  return new Card(tr("Reconstruction"), body);
}

void SubspacePage::addSections() {
  learning_ = &addSection(tr("Subspace"));
  addSubspaceSettings(*learning_);
  learning_->addSettings({"components", "normalization", "training", "align-gallery"});
  learning_->row("dimension")->addSlider();
  learning_->row("complement")->addSlider();

  Section& view = addSection(tr("View"));
  addViewSettings(view, {"first-column", "across", "up", "thumbnails"});
  addViewSettings(view, {"graphs"}, whileSubspaceIs({"mfa", "lpp"}));

  perturbation_ = &addSection(tr("Probe"));
  addPoseSettings(*perturbation_);
  perturbation_->addSettings({"recovery"});
}

bool SubspacePage::isStale() const {
  return Page::isStale() || job_.wasCancelled() ||
         (job_.isBusy() && job_.status().milliseconds > kStudyPatience.count());
}

void SubspacePage::refresh() {
  if (!session().isTrained()) return;
  const Model& model = session().trained()->model();
  fitPoseSliders(*perturbation_, model.size());
  // A model from a file has no record of what its training could have given.
  const Training& training = session().trained()->training;
  const Index d = model.subspace.directions.cols();
  learning_->row("dimension")->setCeiling(static_cast<double>(std::max<Index>({1, d, training.mostDimensions})));
  learning_->row("complement")
      ->setCeiling(static_cast<double>(std::max(model.subspace.complement.cols(), training.components - d)));

  const SubspaceQuestion question{session().trained(), session().setup()};
  if (question == asked_) return;
  asked_ = question;
  showBasis(model);
  job_.start(
      [question](const Progress& progress) { return studySubspace(question, progress); },
      [this, trained = question.trained](SubspaceStudy study) { showStudy(trained->model(), std::move(study)); });
}

void SubspacePage::showBasis(const Model& model) {
  const Subspace& subspace = model.subspace;
  mean_->setImage(toImage(subspace.mean, model.size()), greyRangeOf(model.settings.training.normalization));
  mean_->setCaption(tr("%1 + %2 columns").arg(subspace.directions.cols()).arg(subspace.complement.cols()));
  const Index first = std::min<Index>(session().setup().view.firstColumn,
                                      std::max<Index>({1, subspace.directions.cols(), subspace.complement.cols()})) -
                      1;
  showColumns(directions_, "w", subspace.directions, subspace.spectrum, first, model.size());
  showColumns(complement_, "w♯", subspace.complement, subspace.complementSpectrum, first, model.size());
}

void SubspacePage::showStudy(const Model& model, SubspaceStudy study) {
  const GreyRange range = greyRangeOf(model.settings.training.normalization);
  face_->setImage(study.face, range);
  for (const auto& [view, image] : {std::pair(fromW_, &study.fromW), {fromBoth_, &study.fromBoth}}) {
    view->setImage(*image, range);
    view->setCaption(tr("RMS error %1").arg(std::sqrt((*image - study.face).square().mean()), 0, 'f', 3));
  }
  spectrum_->setChart(std::move(study.spectrum));
  scatter_->setChart(std::move(study.scatter));
}

}  // namespace loupe
