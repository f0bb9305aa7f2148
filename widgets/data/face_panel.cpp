#include "widgets/data/face_panel.h"

#include <QCheckBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStringListModel>

#include "core/base/error_context.h"
#include "widgets/data/crop_editor.h"

namespace loupe {
namespace {

QString describeCrop(const ImportItem& item, bool clicked) {
  if (clicked) return FacePanel::tr("Cropped by the eyes that you set.");
  switch (item.placement.method) {
    case CropMethod::Given:
      return FacePanel::tr("Cropped by its given eye positions.");
    case CropMethod::Found:
      return FacePanel::tr("Found automatically; drag an eye to correct.");
    case CropMethod::Failed:
      return FacePanel::tr("Click its two eyes to crop it.");
    case CropMethod::Whole:
      break;
  }
  return FacePanel::tr("Used whole; click its two eyes to crop it.");
}

}  // namespace

FacePanel::FacePanel(Session& session)
    : session_(session),
      editor_(new CropEditor),
      preview_(new ImageView),
      status_(new QLabel),
      subject_(new QLineEdit),
      knownSubjects_(new QStringListModel(this)),
      excluded_(new QCheckBox(tr("E&xclude"))),
      restore_(new QPushButton(tr("Restore"))),
      photoJob_(session.jobs(), tr("Reading the photo")) {
  subject_->setObjectName(QStringLiteral("subject"));
  subject_->setAccessibleName(tr("Subject"));
  subject_->setToolTip(tr("Type another name to relabel the selected images (F2)."));
  subject_->setCompleter(new QCompleter(knownSubjects_, this));
  subject_->completer()->setCaseSensitivity(Qt::CaseInsensitive);
  excluded_->setToolTip(tr("Leaves the selected images out of training and testing (Delete). No file is changed."));
  restore_->setToolTip(tr("Takes back your crop, label and exclusion of the selected images."));
  status_->setObjectName(QStringLiteral("crop-status"));
  status_->setTextFormat(Qt::PlainText);
  status_->setWordWrap(true);
  status_->setAlignment(Qt::AlignTop);
  layOut();

  connect(editor_, &CropEditor::eyesMoved, this, [this] { preview_->setImage(editor_->crop()); });
  connect(editor_, &CropEditor::eyesSet, this, [this](const Eyes& eyes) {
    if (const ImportItem* item = currentItem()) {
      session_.edit(tr("Correct crop"),
                    [&](Document& document) { document.import.edits.crops[item->entry.name] = eyes; });
    }
  });
  connect(subject_, &QLineEdit::editingFinished, this, &FacePanel::relabel);
  connect(excluded_, &QCheckBox::clicked, this, &FacePanel::toggleExcluded);
  connect(restore_, &QPushButton::clicked, this, [this] {
    correctSelected(tr("Restore images"), [](ImportEdits& edits, const std::string& name) {
      edits.crops.erase(name);
      edits.labels.erase(name);
      edits.excluded.erase(name);
    });
  });
  connect(&session, &Session::documentChanged, this, &FacePanel::showCorrections);
  showCorrections();
}

void FacePanel::layOut() {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(2);
  auto* label = new QLabel(tr("Subject"));
  preview_->setFixedWidth(96);
  preview_->setMaximumHeight(preview_->sizeHint().height() - 40);
  status_->setMinimumSize(1, 3 * fontMetrics().lineSpacing());  // Usually enough, so the photo stays in its place.
  grid->addWidget(editor_, 0, 0, 1, 3);
  grid->addWidget(status_, 1, 0, 1, 3);
  grid->addWidget(preview_, 2, 0, 4, 1);
  grid->addWidget(label, 2, 1, 1, 2, Qt::AlignBottom);
  grid->addWidget(subject_, 3, 1, 1, 2);
  grid->addWidget(excluded_, 4, 1);
  grid->addWidget(restore_, 4, 2);
  grid->setRowStretch(0, 1);
}

const ImportItem* FacePanel::currentItem() const {
  // While another source is opening, a correction would be saved against that one.
  const bool current = current_ >= 0 && sheet_->loaded->source == session_.document().source;
  return current ? sheet_->cells[current_].item : nullptr;
}

void FacePanel::showCells(std::shared_ptr<const FaceSheet> sheet, int current, std::vector<int> selected) {
  if (!sheet_ || sheet_->loaded != sheet->loaded) {
    QStringList names;
    for (const std::string& name : sheet->loaded->dataset().subjects) names << QString::fromStdString(name);
    knownSubjects_->setStringList(names);
  }
  if (current != current_) subject_->setModified(false);
  sheet_ = std::move(sheet);
  current_ = current;
  selected_ = selected.empty() && current >= 0 ? std::vector{current} : std::move(selected);
  preview_->setImage(current_ >= 0 ? *sheet_->cells[current_].picture : Image());
  loadPhoto();
  showCorrections();
}

void FacePanel::loadPhoto() {
  const ImportItem* item = currentItem();
  const std::string wanted = item != nullptr ? item->entry.origin + std::to_string(item->photoHash) : "";
  if (std::exchange(photoShown_, wanted) == wanted) return;
  editor_->setPhoto(nullptr);
  if (item == nullptr) return photoJob_.abandon();
  photoJob_.start(
      [entry = item->entry](const Progress&) {
        return withContext(entry.origin, [&entry] { return std::make_shared<const Photo>(entry.load(kUsualDetail)); });
      },
      [this](std::shared_ptr<const Photo> photo) { editor_->setPhoto(std::move(photo)); });
}

void FacePanel::showCorrections() {
  const ImportItem* item = currentItem();
  for (QWidget* control : std::initializer_list<QWidget*>{editor_, subject_, excluded_, restore_})
    control->setEnabled(item != nullptr);
  if (!subject_->isModified())
    subject_->setText(current_ >= 0 ? QString::fromStdString(*sheet_->cells[current_].subject) : QString());
  if (item == nullptr) {
    status_->setText(current_ >= 0 && sheet_->loaded->savedModel ? tr("A saved model keeps its faces as they are.")
                                                                 : QString());
    return;
  }
  const ImportEdits& edits = session_.document().import.edits;
  const Scan& scan = sheet_->loaded->imported.scan;
  const auto crop = edits.crops.find(item->entry.name);
  const bool clicked = crop != edits.crops.end();
  editor_->setCrop(clicked ? crop->second : item->placement.eyes, scan.size,
                   scan.framing.value_or(standardEyes(scan.size)));
  editor_->setCaption(QString::fromStdString(toString(item->photoSize)));
  excluded_->setChecked(edits.excluded.contains(item->entry.name));
  restore_->setEnabled(
      std::ranges::any_of(selected_, [&](int cell) { return edits.corrects(sheet_->cells[cell].item->entry.name); }));
  const QString finding = sheet_->cells[current_].findings.section(u'\n', 0, 0);
  status_->setText(describeCrop(*item, clicked) + (finding.isEmpty() ? QString() : tr("\nReported: %1.").arg(finding)));
}

void FacePanel::correctSelected(const QString& text,
                                const std::function<void(ImportEdits&, const std::string&)>& change) {
  if (currentItem() == nullptr) return;
  session_.edit(text, [&](Document& document) {
    for (const int cell : selected_) change(document.import.edits, sheet_->cells[cell].item->entry.name);
  });
}

void FacePanel::relabel() {
  if (!subject_->isModified()) return;
  subject_->setModified(false);
  const std::string subject = subject_->text().trimmed().toStdString();
  if (subject.empty()) return showCorrections();
  correctSelected(tr("Relabel"),
                  [&subject](ImportEdits& edits, const std::string& name) { edits.labels[name] = subject; });
}

void FacePanel::toggleExcluded() {
  const ImportItem* item = currentItem();
  if (item == nullptr) return;
  if (session_.document().import.edits.excluded.contains(item->entry.name)) {
    correctSelected(tr("Include"), [](ImportEdits& edits, const std::string& name) { edits.excluded.erase(name); });
  } else {
    correctSelected(tr("Exclude"), [](ImportEdits& edits, const std::string& name) { edits.excluded.insert(name); });
  }
}

void FacePanel::startRenaming() {
  subject_->setFocus();
  subject_->selectAll();
}

}  // namespace loupe
