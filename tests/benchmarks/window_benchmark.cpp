// The window as its user waits for it. Each benchmark's time ends when the result has been painted.

#include <QProcess>
#include <algorithm>
#include <iostream>

#include <benchmark/benchmark.h>

#include "tests/support/datasets.h"
#include "tests/support/face_files.h"
#include "tests/support/peak_memory.h"
#include "tests/support/private_application.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/stall_meter.h"
#include "tests/support/window_driver.h"
#include "widgets/inspect/inspect_page.h"
#include "widgets/inspect/probe_view.h"

namespace loupe::testing {
namespace {

constexpr auto kLaunchFlag = "--launch";

/// Runs the event loop, without the sleeps of QTest, until `done`.
void spinUntil(const std::function<bool()>& done) {
  while (!done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Waits until the picture of x̂ has been painted for the document as it is now.
class RecoveredPicture : public QObject {
 public:
  explicit RecoveredPicture(MainWindow& window)
      : inspector_(static_cast<InspectPage&>(window.pages().page()).inspector()) {
    window.findChild<QWidget*>("recovered")->installEventFilter(this);
  }

  void await() {
    painted_ = false;
    spinUntil([this] { return painted_; });
  }

 protected:
  bool eventFilter(QObject* /*view*/, QEvent* event) override {
    if (event->type() == QEvent::Paint && inspector_.isAttemptCurrent(inspector_.chosenMethod())) painted_ = true;
    return false;
  }

 private:
  const Inspector& inspector_;
  bool painted_ = false;
};

/// What main() of the program does, in a process of its own. It prints its peak memory.
int launchAndReport() {
  MainWindow window;
  window.project().offerRecovery();
  window.show();
  RecoveredPicture(window).await();
  std::cout << "painted\n" << std::flush;
  const Inspector& inspector = static_cast<InspectPage&>(window.pages().page()).inspector();
  spinUntil([&] { return inspector.isSurveyCurrent(RecoveryMethod::Mar); });
  std::cout << peakMegabytes() << '\n';
  return 0;
}

void launch(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    QProcess program;
    const Stopwatch stopwatch;
    program.start(QCoreApplication::applicationFilePath(), {kLaunchFlag});
    if (!program.waitForReadyRead(-1)) state.SkipWithError("the window did not open");
    state.SetIterationTime(stopwatch.milliseconds() / 1000);
    program.waitForFinished(-1);
    state.counters["MB"] = program.readAll().trimmed().split('\n').back().toDouble();
  }
}
BENCHMARK(launch)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);

void drag(benchmark::State& state, RecoveryMethod method) {
  Document document = startingDocument();
  document.setup.settings.recognition.recovery = method;
  WindowDriver driver;
  driver.open(document);
  RecoveredPicture picture(driver.window());
  auto& probe = driver.find<ProbeView>();
  QTest::mousePress(&probe, Qt::LeftButton, {}, probe.toWidget({2.5, -1.5}).toPoint());
  std::vector<double> times;
  for ([[maybe_unused]] auto iteration : state) {
    const double turn = 0.1 * static_cast<double>(times.size());
    const Stopwatch stopwatch;
    WindowDriver::moveHeld(probe, probe.toWidget({3 * std::cos(turn), 2 * std::sin(turn)}));
    picture.await();
    times.push_back(stopwatch.milliseconds());
  }
  QTest::mouseRelease(&probe, Qt::LeftButton);
  std::ranges::sort(times);
  state.counters["p95_ms"] = times[times.size() * 95 / 100];
}
BENCHMARK_CAPTURE(drag, robust, RecoveryMethod::Robust)->UseRealTime()->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag, mar, RecoveryMethod::Mar)->UseRealTime()->Iterations(200)->Unit(benchmark::kMillisecond);

void openOrl(benchmark::State& state) {
  const auto orl = realDataset("orl");
  if (!orl) return state.SkipWithError("FACELOUPE_DATASETS is not set");
  for ([[maybe_unused]] auto iteration : state) {
    WindowDriver driver;
    driver.open(startingDocument());
    const Stopwatch stopwatch;
    driver.window().project().open(*orl);
    spinUntil([&] { return driver.session().document().source != kDemoSource; });
    RecoveredPicture(driver.window()).await();
    state.SetIterationTime(stopwatch.milliseconds() / 1000);
  }
  state.counters["MB"] = peakMegabytes();
}
BENCHMARK(openOrl)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);

/// Shows a page, does something slow there, and reports the longest stall until all its results are on the screen.
void measureStall(benchmark::State& state, const Document& document, const QString& page,
                  const std::function<void(WindowDriver&)>& act) {
  WindowDriver driver;
  driver.open(document);
  driver.showPage(page);
  for ([[maybe_unused]] auto iteration : state) {
    const StallMeter meter;
    act(driver);
    // Testing every probe starts after a pause.
    for (int pause = 0; pause < 2; ++pause) {
      QTest::qWait(300);
      driver.settle();
    }
    state.counters["stall_ms"] = meter.longest();
  }
  if (!driver.problems().empty()) state.SkipWithError(driver.problems().c_str());
}

/// Imports a dataset and trains on it.
void stallWhileOpening(benchmark::State& state, const char* page, const char* dataset) {
  const auto source = realDataset(dataset);
  if (!source) return state.SkipWithError("FACELOUPE_DATASETS is not set");
  measureStall(state, startingDocument(), page, [&](WindowDriver& driver) { driver.window().project().open(*source); });
}

/// The same with 10,000 images of 1,000 subjects.
void stallWhileOpeningMany(benchmark::State& state, const char* page) {
  static const ScratchFolder folder;
  if (is_empty(folder.path())) writeFaces(folder.path(), generateDemoFaces({.subjects = 1000}));
  measureStall(state, startingDocument(), page,
               [](WindowDriver& driver) { driver.window().project().open(folder.path()); });
}

void stallWhileTraining(benchmark::State& state, const char* page) {
  measureStall(state, startingDocument(), page, [](WindowDriver& driver) {
    driver.set("subspace", "mfa");
    driver.set("training", "multiple-instance");
  });
}

void stallWhileExperimenting(benchmark::State& state) {
  measureStall(state, startingDocument(), "experiments", [](WindowDriver& driver) { driver.click("run"); });
}

void oneStall(benchmark::internal::Benchmark* benchmark) { benchmark->Iterations(1)->Unit(benchmark::kMillisecond); }
BENCHMARK_CAPTURE(stallWhileOpening, orl_inspect, "inspect", "orl")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileOpening, orl_data, "data", "orl")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileOpening, yaleb_inspect, "inspect", "mat/YaleB_32x32.mat")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileOpening, yale_photos_data, "data", "yale/yalefaces")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileOpeningMany, inspect, "inspect")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileOpeningMany, subspace, "subspace")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileTraining, inspect, "inspect")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileTraining, subspace, "subspace")->Apply(oneStall);
BENCHMARK_CAPTURE(stallWhileTraining, bags, "bags")->Apply(oneStall);
BENCHMARK(stallWhileExperimenting)->Apply(oneStall);

}  // namespace
}  // namespace loupe::testing

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const loupe::testing::PrivateApplication application(argc, argv);
  if (QApplication::arguments().contains(loupe::testing::kLaunchFlag)) return loupe::testing::launchAndReport();
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
