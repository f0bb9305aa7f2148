#pragma once

#include <QProcess>

#include <nlohmann/json.hpp>

#include "core/io/files.h"
#include "tests/support/face_files.h"
#include "tests/widgets/window_test.h"
#include "widgets/inspect/inspect_page.h"
#include "widgets/inspect/probe_view.h"

namespace loupe::testing {

inline std::string contentsOf(const std::filesystem::path& file) { return readFile(file, 1 << 28); }

/// What a shell command that calls faceloupe-cli says of its first probe.
inline nlohmann::json firstRecordOf(QString command) {
  QProcess shell;
  shell.start("sh", {"-c", command.replace("faceloupe-cli", FACELOUPE_CLI) + " --json"});
  shell.waitForFinished(-1);
  if (shell.exitCode() != 0) throw std::runtime_error(shell.readAllStandardError().toStdString());
  return nlohmann::json::parse(shell.readAllStandardOutput().toStdString())["probes"][0];
}

/// For tests that use the Inspect page.
class InspectTest : public WindowTest {
 protected:
  [[nodiscard]] const Inspector& inspector() const { return find<InspectPage>("inspect").inspector(); }
  [[nodiscard]] const Attempt& attempt(RecoveryMethod method) const { return *inspector().attempts()[method]; }
  [[nodiscard]] const Attempt& attempt() const { return attempt(inspector().chosenMethod()); }
  [[nodiscard]] ProbeView& probe() const { return find<ProbeView>(); }
  [[nodiscard]] Pose pose() const { return session().setup().perturbation.pose; }

  /// Between points of the image.
  void dragProbe(Point from, Point to, Qt::KeyboardModifiers modifiers = {}) const {
    drag(probe(), probe().toWidget(from).toPoint(), probe().toWidget(to).toPoint(), modifiers);
    settle();
  }
  void awaitSurvey(RecoveryMethod method) const {
    waitFor([&] { return inspector().isSurveyCurrent(method); });
  }

  void addScene(const QString& caption) const {
    choose("Add Scene…");
    auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
    QTest::keyClicks(field, caption);
    QTest::keyClick(field, Qt::Key_Return);
    regainFocus();
  }
  void exportSweep(const QString& quantity, const QString& layout, const std::filesystem::path& file) const {
    choose("Export Sweep…");
    set("swept", quantity);
    set("layout", layout);
    click("Export…");
    answerFileDialog(file);
    settle();
  }

  /// On a few small faces, for tests that need no more.
  [[nodiscard]] Document smallDocument() const {
    savePhotos(scratch / "small", 4);
    return {.source = scratch / "small", .import = {.size = Size{16, 16}}};
  }
  /// Saves some of the synthetic faces as a folder a subject.
  static void savePhotos(const std::filesystem::path& folder, int subjects = 6, Seed seed = 2) {
    writeFaces(folder, generateDemoFaces({.subjects = subjects, .imagesPerSubject = 6, .seed = seed}));
  }
};

}  // namespace loupe::testing
