#include "widgets/project/recent_files.h"

#include <QSettings>

namespace loupe {
namespace {

constexpr auto kRecentKey = "recentFiles";
constexpr int kMostRecent = 10;

}  // namespace

void rememberRecentFile(const std::filesystem::path& file) {
  QSettings settings;
  QStringList files = QStringList{toQString(file)} + settings.value(kRecentKey).toStringList();
  files.removeDuplicates();
  settings.setValue(kRecentKey, files.mid(0, kMostRecent));
}

QMenu* makeRecentMenu(QWidget* parent, PathCallback open) {
  auto* menu = new QMenu(QMenu::tr("Open &Recent"), parent);
  menu->setObjectName(QStringLiteral("recentFiles"));
  QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, open = std::move(open)] {
    menu->clear();
    for (const QString& file : QSettings().value(kRecentKey).toStringList()) {
      menu->addAction(QString(file).replace(u'&', QLatin1String("&&")), menu, [open, file] { open(toPath(file)); });
    }
    if (menu->isEmpty()) menu->addAction(QMenu::tr("No recent files"))->setEnabled(false);
  });
  return menu;
}

}  // namespace loupe
