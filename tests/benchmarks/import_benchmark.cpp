// Importing large sources, and the Data page on one. The files are made first, in the temporary folder.

#include <QScrollBar>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "core/base/parallel.h"
#include "tests/support/face_files.h"
#include "tests/support/peak_memory.h"
#include "tests/support/private_application.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/stall_meter.h"
#include "tests/support/window_driver.h"
#include "widgets/data/contact_sheet.h"

namespace loupe::testing {
namespace {

/// Ten 46x56 images a folder, no two alike.
void writeSmallImages(const std::filesystem::path& folder, Index count, const char* format) {
  const Dataset faces = generateDemoFaces({.size = {46, 56}});
  parallelFor(count, [&](Index i) {
    Image image = faces.faces[i % faces.faces.size()].image;
    for (int bit = 0; bit < 20; ++bit) image.block(0, 2 * bit, 2, 2) = static_cast<float>(i >> bit & 1);
    writeBytes(folder / fmt::format("s{}/{}.{}", i / 10, i % 10, format), encoded(image, format));
  });
}

/// Colour JPEGs of 4000x3000 and about 3 MB. Encoding is slow, so there are ten, and links to them.
void writePhotos(const std::filesystem::path& folder, Index count) {
  Random random(1);
  const Dataset faces = sitters(10, 1);
  for (Index i = 0; i < count; ++i) {
    const auto file = folder / fmt::format("s{}/{}.jpg", i % 10, i / 10);
    if (i >= 10) {
      create_hard_link(file.parent_path() / "0.jpg", file);
      continue;
    }
    const Pose place{random.uniform(-200, 200), random.uniform(-80, 80), random.uniform(2.5, 4.5),
                     random.uniform(-8, 8)};
    QImage photo = toQImage(stagePhoto(faces.faces[i], place, {1000, 750}).pixels)
                       .scaled(4000, 3000, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_RGB888);
    for (uchar& level : std::span(photo.bits(), photo.sizeInBytes())) level = std::min(255, level + random.below(16));
    writeBytes(file, encoded(photo, "jpeg", 92));
  }
}

void timeImport(benchmark::State& state, const std::filesystem::path& folder) {
  for ([[maybe_unused]] auto iteration : state) {
    if (std::ssize(importDataset(folder).dataset.faces) != state.range(0)) state.SkipWithError("images were skipped");
  }
  state.counters["peakMB"] = peakMegabytes();
}

void oneImport(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
}

void importSmallImages(benchmark::State& state, const char* format) {
  const ScratchFolder scratch;
  writeSmallImages(scratch.path(), state.range(0), format);
  timeImport(state, scratch.path());
}
BENCHMARK_CAPTURE(importSmallImages, pgm, "pgm")->Arg(10'000)->Arg(100'000)->Apply(oneImport);
BENCHMARK_CAPTURE(importSmallImages, png, "png")->Arg(10'000)->Arg(100'000)->Apply(oneImport);

void importAndCropPhotos(benchmark::State& state) {
  const ScratchFolder scratch;
  writePhotos(scratch.path(), state.range(0));
  timeImport(state, scratch.path());
}
BENCHMARK(importAndCropPhotos)->Arg(300)->Apply(oneImport);

/// The longest that the event loop is held up from the start of an action until `done`, in ms.
double longestStall(const std::function<void()>& action, const std::function<bool()>& done) {
  const StallMeter meter;
  action();
  QTest::qWait(20);
  WindowDriver::waitFor(done);
  QTest::qWait(50);
  return meter.longest();
}

/// The time is that of a frame while scrolling. The counters are the longest stall that each action causes, in ms.
void dataPage(benchmark::State& state) {
  const ScratchFolder scratch;
  int noArguments = 0;
  const PrivateApplication application(noArguments, nullptr);
  writeSmallImages(scratch / "faces", state.range(0), "pgm");
  WindowDriver user;
  user.open();
  user.showPage("data");
  Session& session = user.session();
  auto& sheet = user.find<ContactSheet>();

  // Training goes on in the background throughout, as it would for a user.
  const auto shown = [&session] {
    return session.isDivided() && std::ranges::none_of(session.jobs().all(), [](const Job* job) {
             return job->isBusy() && job->title() != "Training";
           });
  };
  const auto measure = [&](const char* name, const std::function<void()>& action) {
    state.counters[name] = longestStall(action, shown);
  };
  measure("open", [&] { session.edit("Open", [&](Document& document) { document.source = scratch / "faces"; }); });
  measure("resize", [&] { user.window().resize(user.window().size() + QSize(200, 0)); });
  measure("exclude", [&] { QTest::keyClick(&sheet, Qt::Key_Delete); });
  measure("undo", [&] { session.undoStack().undo(); });
  measure("selectAll", [&] { sheet.selectAll(); });
  measure("relabelAll", [&] { QTest::keyClicks(&user.find<QLineEdit>("subject"), "x\r"); });
  if (session.loaded()->dataset().subjects.size() != 1) state.SkipWithError("the images were not relabelled");
  measure("undoAll", [&] { session.undoStack().undo(); });
  measure("select", [&] { sheet.choose(7); });

  Random random(1);
  double slowest = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Stopwatch frame;
    sheet.verticalScrollBar()->setValue(random.below(sheet.verticalScrollBar()->maximum()));
    QApplication::processEvents();
    slowest = std::max(slowest, frame.milliseconds());
  }
  state.counters["scroll"] = slowest;
  measure("close", [&] { session.reset({}); });
}
BENCHMARK(dataPage)->Arg(100'000)->Iterations(300)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace loupe::testing
