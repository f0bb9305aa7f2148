#include <QApplication>
#include <QCommandLineParser>

#include "core/base/version.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/menus.h"

namespace {

/// Ends the program for --help, --version or bad usage. It needs no display.
std::filesystem::path fileToOpen(int argc, char** argv) {
  const QCoreApplication withoutDisplay(argc, argv);
  QCommandLineParser parser;
  parser.setApplicationDescription("A workbench for misalignment-robust face recognition.");
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("FILE", "A dataset, model or project; by default the built-in synthetic faces.",
                               "[FILE]");
  if (!parser.parse(QCoreApplication::arguments()) || parser.positionalArguments().size() > 1) {
    qCritical("%s", qUtf8Printable(parser.errorText().isEmpty() ? "Give one dataset, model or project."
                                                                : parser.errorText()));
    std::exit(2);
  }
  parser.process(withoutDisplay);
  return loupe::toPath(parser.positionalArguments().value(0));
}

}  // namespace

int main(int argc, char** argv) {
  QCoreApplication::setOrganizationName("faceloupe");
  QCoreApplication::setApplicationName("faceloupe");
  QCoreApplication::setApplicationVersion(QString::fromUtf8(loupe::version()));
  const std::filesystem::path file = fileToOpen(argc, argv);

  const QApplication application(argc, argv);
  QApplication::setDesktopFileName("faceloupe");
  loupe::applyChosenTheme();
  loupe::MainWindow window;
  if (!file.empty()) window.project().open(file);
  window.project().offerRecovery();
  window.showOnScreen();
  return QApplication::exec();
}
