#include "widgets/shell/menus.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include "core/base/version.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/page.h"
#include "widgets/controls/theme.h"
#include "widgets/project/recent_files.h"
#include "widgets/scenes/scene_bar.h"
#include "widgets/session/command_line.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/shortcut_sheet.h"
#include "widgets/sweep/sweep_dialog.h"
#include "widgets/views/picture_export.h"

namespace loupe {
namespace {

constexpr auto kThemeKey = "theme";

QString tr(const char* text) { return QMenu::tr(text); }

void fillFileMenu(QMenu& menu, MainWindow& window) {
  ProjectControl& project = window.project();
  const auto open = [&project](const std::filesystem::path& path) { project.open(path); };
  menu.addAction(tr("&New Project"), Qt::CTRL | Qt::Key_N, [&project] { project.startAnew(); });
  menu.addAction(tr("&Open…"), Qt::CTRL | Qt::Key_O,
                 [&window, open] { askToOpen(&window, tr("Open a project, model or dataset"), {}, open); });
  menu.addAction(tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                 [&window, open] { askForFolder(&window, tr("Open a folder of faces"), open); });
  menu.addMenu(makeRecentMenu(&menu, open));
  menu.addAction(tr("Open the S&ynthetic Faces"), [open] { open(kDemoSource); });
  menu.addAction(tr("Re&load Dataset"), Qt::CTRL | Qt::Key_R, [&window] { window.session().reload(); });
  menu.addSeparator();
  menu.addAction(tr("&Save Project"), Qt::CTRL | Qt::Key_S, [&project] { project.save(); });
  menu.addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&project] { project.saveAs(); });
  menu.addAction(tr("Save &Model…"), Qt::CTRL | Qt::Key_M, [&window] { window.modelSaver().ask(); });
  menu.addSeparator();
  menu.addAction(tr("Export &Page as Picture…"), Qt::CTRL | Qt::Key_E,
                 [&window] { askToSavePicture(window.pages().page().content(), window.pages().pageName()); });
  menu.addAction(tr("Export S&weep…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [&window] { window.sweepDialog().open(); });
  menu.addSeparator();
  menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void fillEditMenu(QMenu& menu, MainWindow& window) {
  Session& session = window.session();
  const auto addHistory = [&menu](QAction* action, const QString& name, const QList<QKeySequence>& keys) {
    action->setObjectName(name);
    action->setShortcuts(keys);
    menu.addAction(action);
  };
  addHistory(session.undoStack().createUndoAction(&menu), tr("Undo"), {Qt::CTRL | Qt::Key_Z});
  addHistory(session.undoStack().createRedoAction(&menu), tr("Redo"),
             {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  menu.addSeparator();
  menu.addAction(tr("Copy as &Command"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [&window] {
    attempt(&window, [&window] {
      QGuiApplication::clipboard()->setText(shellText(window.pages().page().commands()));
      announce(&window, tr("Copied the command line for this page."));
    });
  });
  menu.addSeparator();
  for (const Choice& preset : settingsPresets()) {
    const QString text = tr("Settings: %1").arg(QString::fromStdString(preset.label));
    menu.addAction(text, [&session, text, &preset] {
      session.edit(text, [&preset](Document& document) { document.setup.settings = presetSettings(preset.name); });
    });
  }
}

void fillViewMenu(QMenu& menu, MainWindow& window) {
  menu.addActions(window.pages().pageActions());
  menu.addSeparator();
  auto* themes = new QActionGroup(&menu);
  for (int theme = 0; const QString& name : {tr("&System Colours"), tr("&Light"), tr("Dar&k")}) {
    QAction* action = themes->addAction(menu.addAction(name, [theme] {
      QSettings().setValue(kThemeKey, theme);
      applyChosenTheme();
    }));
    action->setCheckable(true);
    action->setChecked(QSettings().value(kThemeKey).toInt() == theme++);
  }
}

void fillLessonMenu(QMenu& menu, MainWindow& window) {
  for (int number = 1; const QString& file : lessonFiles()) {
    menu.addAction(QStringLiteral("&%1  %2").arg(number++).arg(lessonTitle(file)),
                   [&window, file] { window.player().openLesson(readLesson(file)); });
  }
  menu.addSeparator();
  menu.addAction(window.sceneBar().closeLessonAction());
}

void fillHelpMenu(QMenu& menu, MainWindow& window) {
  menu.addAction(tr("&Shortcuts"), Qt::Key_F1, [&window] { showShortcutSheet(window); });
  menu.addAction(tr("&About Faceloupe"), [&window] {
    QMessageBox::about(&window, tr("About Faceloupe"),
                       tr("<h3>Faceloupe %1</h3><p>A workbench for misalignment-robust face recognition.</p>"
                          "<p>Free software under the GNU General Public License, version 3 or later. "
                          "The built-in faces are synthetic.</p>")
                           .arg(QString::fromUtf8(version())));
  });
}

}  // namespace

void makeMenus(MainWindow& window) {
  QMenuBar& bar = *window.menuBar();
  fillFileMenu(*bar.addMenu(tr("&File")), window);
  fillEditMenu(*bar.addMenu(tr("&Edit")), window);
  fillViewMenu(*bar.addMenu(tr("&View")), window);
  QMenu& scenes = *bar.addMenu(tr("&Scenes"));
  window.sceneBar().addTo(scenes);
  scenes.addSeparator();
  scenes.addAction(window.presenter().action());
  fillLessonMenu(*bar.addMenu(tr("&Lessons")), window);
  fillHelpMenu(*bar.addMenu(tr("&Help")), window);
  for (const QAction* title : bar.actions()) window.addActions(title->menu()->actions());
}

void applyChosenTheme() { applyTheme(static_cast<Theme>(std::clamp(QSettings().value(kThemeKey).toInt(), 0, 2))); }

}  // namespace loupe
