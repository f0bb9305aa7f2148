#include "widgets/data/split_settings.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "core/io/experiment/split_file.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/session/session.h"

namespace loupe {
namespace {

Section::Condition splitIs(SplitKind kind) {
  return [kind](const Document& document) { return document.setup.split.kind == kind; };
}

QWidget* splitFileChooser(Session& session) {
  auto* chooser = new QWidget;
  auto* name = new QLabel;
  auto* file = new QPushButton(QObject::tr("File…"));
  auto* folder = new QPushButton(QObject::tr("Folder…"));
  name->setTextFormat(Qt::PlainText);
  name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  file->setToolTip(QObject::tr("A MAT file with trainIdx and testIdx, counted from 1."));
  folder->setToolTip(QObject::tr("A folder of such files; the split number picks one."));
  auto* row = new QHBoxLayout(chooser);
  row->setContentsMargins({});
  row->addWidget(name, 1);
  row->addWidget(file);
  row->addWidget(folder);

  const auto use = [&session](const std::filesystem::path& path) {
    session.edit(QObject::tr("Change Split"), [&path](Document& document) {
      document.setup.split.listed = readSplits(path);
      document.setup.split.file = path;
      document.setup.split.number = 1;
    });
  };
  const auto showName = [&session, name] {
    const std::filesystem::path path = session.setup().split.file;
    name->setText(path.empty() ? QObject::tr("None yet") : toQString(path.filename()));
  };
  QObject::connect(file, &QPushButton::clicked, chooser,
                   [=] { askToOpen(chooser, QObject::tr("Split File"), QObject::tr("Splits (*.mat)"), use); });
  QObject::connect(folder, &QPushButton::clicked, chooser,
                   [=] { askForFolder(chooser, QObject::tr("Split Folder"), use); });
  QObject::connect(&session, &Session::documentChanged, name, showName);
  showName();
  return chooser;
}

}  // namespace

void addSplitSettings(Session& session, Section& section) {
  const auto split = [](Document& document) { return parametersOf(document.setup.split); };
  section.addSettings(split, {"split"});
  section.addSettings(split, {"per-subject"}, splitIs(SplitKind::PerSubject));
  section.addSettings(split, {"fraction"}, splitIs(SplitKind::Fraction));
  section.addSettings(split, {"folds"}, splitIs(SplitKind::Folds));
  section.addWidget(splitFileChooser(session), splitIs(SplitKind::File));
  section.addSettings(split, {"subjects-apart", "seed"}, std::not_fn(splitIs(SplitKind::File)));
  section.addSettings(split, {"split-number", "noisy"});
  section.addSettings(split, {"noise-shift", "noise-scale", "noise-angle"},
                      [](const Document& document) { return document.setup.split.noisy != NoisyFaces::None; });
}

}  // namespace loupe
