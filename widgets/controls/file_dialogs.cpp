#include "widgets/controls/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

#include "widgets/controls/notice.h"

namespace loupe {
namespace {

constexpr auto kLastFolder = "lastFolder";

QFileDialog* makeDialog(QWidget* parent, const QString& title, const QString& filter, PathCallback chosen) {
  auto* dialog = new QFileDialog(parent, title, QSettings().value(kLastFolder).toString(), filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                   [parent, chosen = std::move(chosen)](const QString& file) {
                     QSettings().setValue(kLastFolder, QFileInfo(file).absolutePath());
                     attempt(parent, [&] { chosen(toPath(file)); });
                   });
  return dialog;
}

}  // namespace

void askToOpen(QWidget* parent, const QString& title, const QString& filter, PathCallback chosen) {
  QFileDialog* dialog = makeDialog(parent, title, filter, std::move(chosen));
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, PathCallback chosen) {
  QFileDialog* dialog = makeDialog(parent, title, {}, std::move(chosen));
  dialog->setFileMode(QFileDialog::Directory);
  dialog->open();
}

void askToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name, PathCallback chosen) {
  QFileDialog* dialog = makeDialog(parent, title, filter, std::move(chosen));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  const auto useSuffixOf = [dialog](const QString& selected) {
    dialog->setDefaultSuffix(selected.section(QLatin1String("*."), 1, 1).section(u')', 0, 0).trimmed());
  };
  useSuffixOf(filter);
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
  dialog->selectFile(name);
  dialog->open();
}

QString toQString(const std::filesystem::path& path) { return QFile::decodeName(path.c_str()); }
std::filesystem::path toPath(const QString& text) { return QFile::encodeName(text).toStdString(); }

}  // namespace loupe
