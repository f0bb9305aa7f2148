#include <QApplication>

#include "widgets/controls/theme.h"
#include "widgets/shell/main_window.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  loupe::applyTheme(loupe::Theme::System);
  loupe::MainWindow window;
  window.show();
  return QApplication::exec();
}
