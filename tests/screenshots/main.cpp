// Takes the pictures of docs/user-guide.md into a folder. Run it through scripts/screenshots.sh.

#include <iostream>

#include "core/io/qt_image.h"
#include "tests/support/private_application.h"
#include "tests/support/window_driver.h"
#include "widgets/inspect/inspect_page.h"

namespace loupe::testing {
namespace {

class Photographer : public WindowDriver {
 public:
  explicit Photographer(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void takeAll() {
    open(startingDocument());
    awaitCurves();
    take("inspect");
    for (const char* name : {"data", "bags"}) {
      showPage(name);
      take(name);
    }
    showPage("subspace");
    take("subspace");
    takeComparison();
    takeSweep();
    takeExperiment();
    takePresenter();
  }

 private:
  void awaitCurves() const {
    waitFor([this] { return find<InspectPage>().inspector().isSurveyCurrent(RecoveryMethod::Mar); });
  }

  void take(const std::string& name) const {
    if (QWidget* focused = QApplication::focusWidget()) focused->clearFocus();
    settle();
    QTest::qWait(400);  // For the job bar and the veil to go.
    savePng(folder_ / (name + ".png"), window().grab().toImage());
  }

  void takeComparison() {
    open(startingDocument());
    set("fill", "texture");
    click("scarf");
    set("recovery", "mar");
    settle();
    click("pin");
    set("recovery", "robust");
    awaitCurves();
    take("compare");
  }

  void takeSweep() {
    open({.setup = {.probe = startingDocument().setup.probe}});
    remove(folder_ / "sweep.png");  // Or the dialog would ask about replacing it.
    choose("Export Sweep…");
    set("swept", "angle");
    set("steps", "5");  // Its Return accepts the dialog.
    answerFileDialog(folder_ / "sweep.png");
    settle();
  }

  void takeExperiment() {
    open(startingDocument());
    showPage("experiments");
    click("run");
    take("experiments");
  }

  void takePresenter() {
    open(startingDocument());
    window().player().openLesson(readLesson(lessonFiles().at(3)));
    window().player().show(2);
    press(Qt::Key_F5);
    awaitCurves();
    take("presenter");
  }

  std::filesystem::path folder_;
};

}  // namespace
}  // namespace loupe::testing

int main(int argc, char** argv) try {
  const loupe::testing::PrivateApplication application(argc, argv);
  const QStringList arguments = QApplication::arguments();
  if (arguments.size() < 2) throw std::runtime_error("usage: screenshots FOLDER [--dark]");
  if (arguments.contains("--dark")) loupe::applyTheme(loupe::Theme::Dark);
  loupe::testing::Photographer(loupe::toPath(arguments[1])).takeAll();
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
