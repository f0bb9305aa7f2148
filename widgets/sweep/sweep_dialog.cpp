#include "widgets/sweep/sweep_dialog.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/base/error.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/parameter_row.h"
#include "widgets/sweep/sweep_pictures.h"
#include "widgets/views/picture_export.h"

namespace loupe {

SweepDialog::SweepDialog(QWidget* window, Session& session)
    : QDialog(window), session_(session), job_(session.jobs(), tr("Exporting the sweep")) {
  setWindowTitle(tr("Export a sweep"));
  auto* column = new QVBoxLayout(this);
  column->setSizeConstraint(QLayout::SetFixedSize);
  column->addWidget(new QLabel(tr("The probe of the Inspect page, perturbed step by step.")));
  useUsualRange();
  for (const Parameter& parameter : parametersOf(options_)) column->addWidget(new ParameterRow(parameter));
  connect(findChild<ParameterRow*>(QStringLiteral("swept")), &ParameterRow::edited, this, &SweepDialog::useUsualRange);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
  column->addWidget(buttons);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [this] {
    accept();
    askToSave(parentWidget(), windowTitle(), options_.layout == SweepLayout::Frames ? "PNG (*.png)" : kPictureFilter,
              QStringLiteral("sweep"), [this](const std::filesystem::path& file) { exportTo(file); });
  });
}

void SweepDialog::useUsualRange() {
  options_ = withUsualRange(options_, session_.loaded() ? session_.loaded()->dataset().size().height : 32);
  for (ParameterRow* row : findChildren<ParameterRow*>()) row->reload();
}

void SweepDialog::exportTo(const std::filesystem::path& file) {
  if (!session_.isTrained()) throw InputError("No sweep was exported, since the model is not trained yet.");
  if (job_.isBusy()) throw InputError("No sweep was exported, since another is still being made.");
  job_.start(
      [trained = session_.trained(), setup = session_.setup(), options = options_, file](const Progress& progress) {
        const std::vector<SweepStep> steps = runSweep(trained, setup, options, progress.part(0, 0.7));
        const RecoveryMethod shown = setup.settings.recognition.recovery;
        options.layout == SweepLayout::Frames ? saveFrames(file, steps, shown, progress.part(0.7, 1))
                                              : saveFilmstrip(file, steps, shown);
        return options.steps;
      },
      [this, file](int steps) {
        announce(this, tr("Saved a sweep of %1 steps in %2.").arg(steps).arg(toQString(file.parent_path())));
      });
}

}  // namespace loupe
