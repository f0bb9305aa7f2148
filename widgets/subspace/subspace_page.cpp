#include "widgets/subspace/subspace_page.h"

#include <QGridLayout>
#include <cmath>

#include "widgets/plots/chart_view.h"
#include "widgets/views/card.h"
#include "widgets/views/image_view.h"

namespace loupe {
namespace {

constexpr int kShownColumns = 8;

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
      job_(session.jobs(), tr("Studying the subspace"), std::chrono::milliseconds(150)) {
  spectrum_->setObjectName(QStringLiteral("spectrum"));
  scatter_->setObjectName(QStringLiteral("embedding"));
  auto* grid = new QGridLayout(content());
  grid->setContentsMargins(6, 6, 6, 6);
  grid->setSpacing(6);
  grid->addWidget(makeBasisCard(), 0, 0, 1, 2);
  grid->addWidget(makeReconstructionCard(), 1, 0);
  grid->addWidget(new Card(tr("Spectrum"), spectrum_), 2, 0);
  grid->addWidget(new Card(tr("The gallery and the probe in two dimensions"), scatter_), 1, 1, 2, 1);
  for (const auto& [row, stretch] : {std::pair(0, 40), {1, 28}, {2, 32}}) grid->setRowStretch(row, stretch);
  grid->setColumnStretch(0, 2);
  grid->setColumnStretch(1, 3);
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
  auto* card = new Card(tr("The columns of W, and of its complement W♯"), body);
  card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  return card;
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
  auto* card = new Card(tr("Reconstruction"), body);
  card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  return card;
}

void SubspacePage::addSections() {
  const auto uses = [](std::vector<std::string> methods) {
    return [methods = std::move(methods)](const Document& document) {
      return std::ranges::count(methods, document.setup.settings.training.subspace.method) > 0;
    };
  };
  learning_ = &addSection(tr("Subspace"));
  learning_->addSettings({"subspace", "dimension", "complement", "components"});
  learning_->addSettings({"shrinkage"}, std::not_fn(uses({"pca", "pixels"})));
  learning_->addSettings({"neighbors"}, uses({"mfa", "lpp"}));
  learning_->addSettings({"marginal-pairs"}, uses({"mfa"}));
  learning_->addSettings({"normalization", "align-gallery", "training"});
  learning_->row("dimension")->addSlider();
  learning_->row("complement")->addSlider();

  view_ = &addSection(tr("View"));
  const Parameter first({"first-column", "First column", "The column of W and of W♯ at which the pictures start."},
                        firstColumn_, {1, kAll});
  view_->addOptions(Parameters{first} + parametersOf(scatterOptions_), [this] { requestRefresh(); });
  view_->addSettings({"recovery"});
}

void SubspacePage::refresh() {
  if (!session().isTrained()) return;
  const Model& model = session().trained()->model();
  showBasis(model);
  // A model from a file has no record of what its training could have given.
  const Training& training = session().trained()->training;
  const Index d = model.subspace.directions.cols();
  learning_->row("dimension")->setCeiling(static_cast<double>(std::max<Index>({1, d, training.mostDimensions})));
  learning_->row("complement")
      ->setCeiling(static_cast<double>(std::max(model.subspace.complement.cols(), training.components - d)));

  const SubspaceQuestion question{session().trained(), session().setup(), scatterOptions_};
  if (question == asked_) return;
  asked_ = question;
  job_.start(
      [question](const Progress& progress) { return studySubspace(question, progress); },
      [this, trained = question.trained](SubspaceStudy study) { showStudy(trained->model(), std::move(study)); });
}

void SubspacePage::showBasis(const Model& model) {
  const Subspace& subspace = model.subspace;
  mean_->setImage(toImage(subspace.mean, model.size()), greyRangeOf(model.settings.training.normalization));
  mean_->setCaption(tr("d = %1, r = %2").arg(subspace.directions.cols()).arg(subspace.complement.cols()));
  const Index first =
      std::min<Index>(firstColumn_, std::max<Index>({1, subspace.directions.cols(), subspace.complement.cols()})) - 1;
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
