#include "widgets/inspect/probe_chooser.h"

#include <QHBoxLayout>
#include <QToolButton>

#include "core/io/import/probes.h"
#include "widgets/controls/buttons.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/inspect/survey.h"

namespace loupe {

ProbeChooser::ProbeChooser(Session& session) : session_(session), job_(session.jobs(), tr("Finding a probe")) {
  QToolButton* failure =
      textButton("inspect", tr("Find a failure"), tr("Find a probe that plain matching gets wrong"), Qt::Key_F);
  connect(failure, &QToolButton::clicked, this, &ProbeChooser::findFailure);
  QToolButton* outside =
      textButton("photo", tr("Open probe…"), tr("Use any picture as the probe, or drop one on the page"), Qt::Key_O);
  connect(outside, &QToolButton::clicked, this, [this] {
    askToOpen(this, tr("Open a probe"), {}, [this](const std::filesystem::path& file) { openOutsideProbe(file); });
  });
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(failure);
  row->addWidget(outside);
}

void ProbeChooser::findFailure() {
  if (!session_.isTrained()) return announce(this, tr("There is no model to match with yet."));
  job_.start([trained = session_.trained(), setup = session_.setup()](
                 const Progress& progress) { return findPlainFailure(*trained, setup, progress); },
             [this](std::optional<int> face) {
               if (!face)
                 return announce(this, tr("Plain matching gets no probe wrong under this perturbation. Drag further."));
               session_.edit(tr("Find a failure"), [&](Document& document) { document.setup.chooseProbe(*face); });
             });
}

void ProbeChooser::openOutsideProbe(const std::filesystem::path& file) {
  if (!session_.trained()) return announce(this, tr("There is no model to match with yet."));
  job_.start([gallery = session_.trained()->model().gallery.dataset,
              file](const Progress&) { return ProbeLoader(gallery).load(file); },
             [this, file](Probe probe) {
               session_.edit(tr("Open probe"), [&](Document& document) {
                 document.setup.outsideProbe = std::make_shared<const Face>(Face{std::move(probe.image), -1, file});
                 document.setup.perturbation = {};
               });
               if (!probe.note.empty()) announce(this, QString::fromStdString(probe.note));
             });
}

}  // namespace loupe
