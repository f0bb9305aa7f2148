#include "widgets/scenes/scene_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <algorithm>

namespace loupe {

void askAboutScene(QWidget* parent, Scene scene, const std::vector<Choice>& controls,
                   std::function<void(const Scene&)> accepted) {
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(QDialog::tr("Scene"));
  dialog->setMinimumWidth(560);
  auto* caption = new QLineEdit(QString::fromStdString(scene.caption));
  caption->setObjectName(QStringLiteral("sceneCaption"));
  caption->setAccessibleName(QDialog::tr("Caption"));
  caption->setPlaceholderText(QDialog::tr("What the audience should notice"));
  auto* choices = new QGridLayout;
  constexpr int kColumns = 3;
  for (const Choice& control : controls) {
    auto* box = new QCheckBox(QString::fromStdString(control.label));
    box->setObjectName(QString::fromStdString(control.name));
    box->setChecked(std::ranges::count(scene.controls, control.name) > 0);
    choices->addWidget(box, choices->count() / kColumns, choices->count() % kColumns);
  }
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

  auto* column = new QVBoxLayout(dialog);
  column->addWidget(new QLabel(QDialog::tr("Caption")));
  column->addWidget(caption);
  column->addSpacing(8);
  column->addWidget(new QLabel(QDialog::tr("Shown in presenter mode")));
  column->addLayout(choices);
  column->addWidget(buttons);

  QObject::connect(dialog, &QDialog::accepted, parent,
                   [dialog, caption, scene = std::move(scene), accepted = std::move(accepted)]() mutable {
                     scene.caption = caption->text().toStdString();
                     scene.controls.clear();
                     for (const QCheckBox* box : dialog->findChildren<QCheckBox*>()) {
                       if (box->isChecked()) scene.controls.push_back(box->objectName().toStdString());
                     }
                     accepted(scene);
                   });
  dialog->open();
}

}  // namespace loupe
