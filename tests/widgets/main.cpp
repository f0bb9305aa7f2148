#include <QApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include "widgets/controls/theme.h"

int main(int argc, char** argv) {
  // Settings, recent files and recovery files stay out of the user's own.
  const QTemporaryDir home;
  qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
  qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QApplication::setOrganizationName("faceloupe");
  loupe::applyTheme(loupe::Theme::Light);
  return RUN_ALL_TESTS();
}
