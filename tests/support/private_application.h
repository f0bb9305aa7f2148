#pragma once

#include <QApplication>
#include <QTemporaryDir>
#include <optional>

#include "widgets/controls/theme.h"

namespace loupe::testing {

/// An application that needs no display, and whose settings, recent files and recovery files are not the user's.
class PrivateApplication {
 public:
  PrivateApplication(int& argc, char** argv) {
    qputenv("XDG_CONFIG_HOME", home_.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home_.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*where*/, const QString& text) {
      // The offscreen platform says this of every window.
      if (!text.startsWith("This plugin does not support")) std::fprintf(stderr, "%s\n", qUtf8Printable(text));
    });
    application_.emplace(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("faceloupe");
    applyTheme(Theme::Light);
  }

 private:
  QTemporaryDir home_;
  std::optional<QApplication> application_;
};

}  // namespace loupe::testing
