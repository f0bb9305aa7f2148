#include "widgets/data/strangers_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "core/io/import/enrolment.h"
#include "core/io/model/model_file.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/parameter_row.h"
#include "widgets/plots/chart_view.h"

namespace loupe {
namespace {

Chart distanceChart(const HeldOutDistances& distances, const std::optional<Rejection>& rejection) {
  constexpr int kBins = 40;
  std::vector<double> finite;
  for (const auto* list : {&distances.genuine, &distances.impostor}) {
    std::ranges::copy_if(*list, std::back_inserter(finite), [](double distance) { return std::isfinite(distance); });
  }
  Chart chart{.x = {"Distance to the nearest subject"}, .y = {"Faces (%)"}};
  if (finite.empty()) return chart;
  const auto [low, high] = std::ranges::minmax(finite);
  chart.series = {histogram("Known people", distances.genuine, low, high + 1e-6, kBins),
                  histogram("Strangers", distances.impostor, low, high + 1e-6, kBins)};
  if (rejection) chart.guides = {{rejection->threshold, "threshold"}};
  return chart;
}

/// The saved model if one is open and the settings are still its own; otherwise one trained on every face.
Model modelOfEveryFace(const Loaded& loaded, const Settings& settings, const Progress& progress) {
  if (loaded.savedModel && loaded.savedModel->settings == settings) return *loaded.savedModel;
  return train(loaded.dataset(), settings, progress);
}

/// A few lines, for the banner.
QStringList remarksOn(const Enrolment& enrolment) {
  constexpr qsizetype kMostLines = 3;
  QStringList lines;
  for (const auto& [path, reason] : enrolment.skipped) {
    lines << QObject::tr("Skipped %1: %2")
                 .arg(toQString(std::filesystem::path(path).filename()), QString::fromStdString(reason));
  }
  for (const std::string& warning : enrolment.warnings) lines << QString::fromStdString(warning);
  if (lines.size() <= kMostLines) return lines;
  return lines.first(kMostLines)
         << QObject::tr("%1 more, which faceloupe-cli enrol lists.").arg(lines.size() - kMostLines);
}

}  // namespace

StrangersPanel::StrangersPanel(Session& session)
    : session_(session),
      chart_(new ChartView),
      verdict_(new QLabel),
      save_(new QPushButton(tr("Save with Threshold…"))),
      newSubject_(new QLineEdit),
      measuring_(session.jobs(), tr("Measuring strangers")),
      saving_(session.jobs(), tr("Saving the model")) {
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(4, 4, 4, 4);
  row->addWidget(chart_, 2);
  row->addWidget(makeControls(), 1);
  showThreshold();
}

QWidget* StrangersPanel::makeControls() {
  auto* rate = new ParameterRow(
      {{"false-accept-rate", "Strangers accepted",
        R"(The threshold lets this share of strangers pass. A lower one also calls more known people "unknown".)", "%"},
       falseAcceptPercent_,
       {0.1, 50, 0.5}});
  auto* add = new QPushButton(tr("Add Subject…"));
  verdict_->setObjectName(QStringLiteral("threshold"));
  verdict_->setTextFormat(Qt::PlainText);
  verdict_->setWordWrap(true);
  verdict_->setAlignment(Qt::AlignTop);
  verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  save_->setToolTip(tr(R"(Saves a model of every face that answers "unknown" past this threshold.)"));
  newSubject_->setObjectName(QStringLiteral("new-subject"));
  newSubject_->setAccessibleName(tr("Name of the new subject"));
  newSubject_->setPlaceholderText(tr("New subject's name"));
  newSubject_->setToolTip(tr("For Add Subject. Left empty, the folder's name is used."));
  add->setToolTip(
      tr("Adds a folder of one person's images to the model's gallery without training on them, then saves and opens "
         "that model. One without a threshold gets the one shown."));
  connect(rate, &ParameterRow::edited, this, &StrangersPanel::showThreshold);
  connect(save_, &QPushButton::clicked, this, &StrangersPanel::saveWithThreshold);
  connect(add, &QPushButton::clicked, this, &StrangersPanel::addSubject);

  auto* adding = new QHBoxLayout;
  adding->addWidget(newSubject_, 1);
  adding->addWidget(add);
  auto* controls = new QWidget;
  auto* column = new QVBoxLayout(controls);
  column->setContentsMargins({});
  column->addWidget(rate);
  column->addWidget(verdict_, 1);
  column->addWidget(save_);
  column->addLayout(adding);
  return controls;
}

void StrangersPanel::refresh() {
  const auto loaded = session_.isLoaded() ? session_.loaded() : nullptr;
  if (loaded == measured_ && session_.setup().settings == measuredWith_) return;
  measured_ = loaded;
  measuredWith_ = session_.setup().settings;
  distances_.reset();
  showThreshold();
  if (!loaded) return measuring_.abandon();
  measuring_.start(
      [loaded, settings = measuredWith_](const Progress& progress) {
        return measureHeldOutDistances(loaded->dataset(), settings, 0, progress);
      },
      [this](HeldOutDistances distances) {
        distances_ = std::move(distances);
        showThreshold();
      });
}

void StrangersPanel::showThreshold() {
  rejection_.reset();
  verdict_->setText(tr("Each tenth of the subjects is held out in turn, to play strangers to a model of the rest."));
  chart_->setEnabled(distances_.has_value());
  if (distances_) {
    try {
      rejection_ = calibrateRejection(*distances_, falseAcceptPercent_ / 100);
      verdict_->setText(
          tr(R"(Past %1 a face is "unknown", going by %2 faces of held-out strangers. That turns away %3 % of %4 faces of known people.)")
              .arg(rejection_->threshold, 0, 'g', 3)
              .arg(distances_->impostor.size())
              .arg(100 * falseRejectRate(*distances_, rejection_->threshold), 0, 'f', 1)
              .arg(distances_->genuine.size()));
    } catch (const InputError& error) {
      verdict_->setText(QString::fromStdString(error.what()));
    }
    chart_->setChart(distanceChart(*distances_, rejection_));
  }
  save_->setEnabled(rejection_.has_value());
}

QString StrangersPanel::thresholdFlag() const {
  return QStringLiteral("--false-accept-rate=%1").arg(falseAcceptPercent_ / 100);
}

void StrangersPanel::askToSaveModel(ModelChange change, PathCallback saved) {
  refresh();
  if (!measured_) throw InputError("no dataset or model is open");
  const auto start = [this, loaded = measured_, settings = measuredWith_, change = std::move(change),
                      saved = std::move(saved)](const std::filesystem::path& file) {
    checkModelDestination(file);
    saving_.start(
        [=](const Progress& progress) {
          Model model = modelOfEveryFace(*loaded, settings, progress);
          QStringList remarks = change(model, progress);
          saveModel(file, model);
          return remarks;
        },
        [this, saved, file](const QStringList& remarks) {
          saved(file);
          if (!remarks.empty()) complain(this, remarks.join(u'\n'));
        });
  };
  askToSave(this, tr("Save the Model"), tr("Models (*.mat)"), QStringLiteral("model.mat"), start);
}

void StrangersPanel::saveWithThreshold() {
  const auto setThreshold = [rejection = rejection_](Model& model, const Progress&) {
    model.rejection = rejection;
    return QStringList();
  };
  attempt(this, [&] {
    askToSaveModel(setThreshold,
                   [this](const std::filesystem::path& file) { announce(this, tr("Saved %1").arg(toQString(file))); });
  });
}

void StrangersPanel::addSubject() {
  askForFolder(this, tr("A Folder of the Person's Images"), [this](const std::filesystem::path& folder) {
    const QString typed = newSubject_->text().trimmed();
    const QString name = typed.isEmpty() ? toQString(folder.filename()) : typed;
    const std::string eyes(session_.document().import.eyes == kNoEyes ? kNoEyes : "");
    const auto enrolFolder = [folder, name, eyes, rejection = rejection_](Model& model, const Progress& progress) {
      if (!model.rejection) model.rejection = rejection;
      Enrolment enrolment = enrolFiles(std::move(model), name.toStdString(), std::array{folder}, eyes, progress);
      model = std::move(enrolment.model);
      return remarksOn(enrolment);
    };
    askToSaveModel(enrolFolder, [this, name](const std::filesystem::path& file) {
      if (session_.document().source == file) session_.reload();
      session_.edit(tr("Open the model"), [&file](Document& document) {
        document.source = file;
        document.import = {};
      });
      newSubject_->clear();
      announce(this, tr("Added %1, and saved %2").arg(name, toQString(file)));
    });
  });
}

}  // namespace loupe
