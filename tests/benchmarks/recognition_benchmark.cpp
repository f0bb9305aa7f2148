// Training and plain matching. peers.py times OpenCV and scikit-learn on the same work.

#include <benchmark/benchmark.h>

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/data/demo_faces.h"
#include "core/data/split.h"
#include "core/io/import/import.h"
#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"
#include "tests/support/datasets.h"
#include "tests/support/peak_memory.h"

namespace loupe::testing {
namespace {

Settings subspaceOnly() { return {.recognition = {.recovery = RecoveryMethod::None}}; }

void onOneAndTwoThreads(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("threads")->Arg(1)->Arg(2)->Unit(benchmark::kMillisecond)->UseRealTime();
}

void timeOnThreads(benchmark::State& state, const std::function<void()>& work) {
  withThreads(static_cast<int>(state.range(0)), [&] {
    for ([[maybe_unused]] auto iteration : state) work();
  });
}

std::optional<Dataset> loadReal(benchmark::State& state, const char* name, Size size) {
  if (const auto path = realDataset(name)) return importDataset(*path, {.size = size}).dataset;
  state.SkipWithError("FACELOUPE_DATASETS is not set");
  return std::nullopt;
}

void trainLda(benchmark::State& state, const char* name, Size size) {
  if (const auto dataset = loadReal(state, name, size)) {
    timeOnThreads(state, [&] { benchmark::DoNotOptimize(train(*dataset, subspaceOnly())); });
  }
}
BENCHMARK_CAPTURE(trainLda, orl, "orl", Size{92, 112})->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(trainLda, yaleB, "mat/YaleB_32x32.mat", Size{32, 32})->Apply(onOneAndTwoThreads);

/// A probe a call, as OpenCV's predict takes them.
void matchPlainly(benchmark::State& state, const char* name, Size size) {
  const auto dataset = loadReal(state, name, size);
  if (!dataset) return;
  const Model model = train(*dataset, subspaceOnly());
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Image& probe = dataset->faces[next++ % dataset->faces.size()].image;
    benchmark::DoNotOptimize(recognize(model, probe, model.settings.recognition));
  }
}
BENCHMARK_CAPTURE(matchPlainly, orl, "orl", Size{92, 112})->Unit(benchmark::kMicrosecond)->UseRealTime();
BENCHMARK_CAPTURE(matchPlainly, yaleB, "mat/YaleB_32x32.mat", Size{32, 32})
    ->Unit(benchmark::kMicrosecond)
    ->UseRealTime();

/// With the default settings, robust model included.
void loadAndTrainOrl(benchmark::State& state) {
  if (!loadReal(state, "orl", {28, 32})) return;
  for ([[maybe_unused]] auto iteration : state) {
    const Dataset dataset = *loadReal(state, "orl", {28, 32});
    benchmark::DoNotOptimize(train(dataset.subset(makeSplit(dataset, {.perSubject = 4}).training)));
  }
  state.counters["MB"] = peakMegabytes();
}
BENCHMARK(loadAndTrainOrl)->Unit(benchmark::kMillisecond)->UseRealTime();

void recognizeBatch(benchmark::State& state, RecoveryMethod recovery) {
  const Dataset dataset = generateDemoFaces({.subjects = 40});
  const Split split = makeSplit(dataset, {.perSubject = 4});
  const Model model = train(dataset.subset(split.training));
  timeOnThreads(state, [&] {
    parallelFor(std::ssize(split.probes), [&](Index i) {
      benchmark::DoNotOptimize(recognize(model, dataset.faces[split.probes[i]].image, {recovery}));
    });
  });
}
BENCHMARK_CAPTURE(recognizeBatch, mar, RecoveryMethod::Mar)->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(recognizeBatch, robust, RecoveryMethod::Robust)->Apply(onOneAndTwoThreads);

void trainAtScale(benchmark::State& state, const char* method, RecoveryMethod recovery) {
  const int side = static_cast<int>(state.range(1));
  Dataset dataset = generateDemoFaces({.subjects = static_cast<int>(state.range(0) / 10), .size = {side, side}});
  const Settings settings{{.subspace = {.method = method}}, {recovery}};

  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(train(std::exchange(dataset, {}), settings));
  state.counters["MB"] = peakMegabytes();
}
void atEachScale(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"images", "size"})->Args({200, 32})->Args({2000, 32})->Args({200, 100})->Args({20'000, 64});
  benchmark->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
}
BENCHMARK_CAPTURE(trainAtScale, lda, "lda", RecoveryMethod::None)->Apply(atEachScale);
BENCHMARK_CAPTURE(trainAtScale, mfa, "mfa", RecoveryMethod::None)->Apply(atEachScale);
BENCHMARK_CAPTURE(trainAtScale, robust, "lda", RecoveryMethod::Robust)->Apply(atEachScale);

/// The sizes of Li et al.'s FERET experiment, on synthetic faces.
void bagsAtThePapersScale(benchmark::State& state) {
  const Dataset training = generateDemoFaces({.subjects = 429, .imagesPerSubject = 3});
  FaceIndices chosen;
  for (int i = 0; i < 429 * 3; ++i) {
    if (i % 3 < 2 || i / 3 < 1002 - 2 * 429) chosen.push_back(i);
  }
  const Dataset people = generateDemoFaces({.subjects = 1196, .imagesPerSubject = 2, .seed = 2});
  Split sides = makeSplit(people, {.perSubject = 1});
  sides.probes.pop_back();
  const Dataset probes = people.subset(sides.probes);
  Settings settings = subspaceOnly();
  settings.training = {.mode = TrainingMode::MultipleInstance, .galleryBags = true};

  for ([[maybe_unused]] auto iteration : state) {
    const Stopwatch trainingTime;
    const Training trained = Trainer(training.subset(chosen), people.subset(sides.training)).train(settings);
    state.counters["training ms"] = trainingTime.milliseconds();
    state.counters["rounds"] = static_cast<double>(trained.rounds.size());
    const Stopwatch matchingTime;
    const Bags bags = makeBags(probes.faces, settings.training.bags);
    benchmark::DoNotOptimize(faceDistances(trained.model.gallery, embedImages(trained.model, bags.instances),
                                           bags.bagSize, Metric::Euclidean));
    state.counters["matching ms"] = matchingTime.milliseconds();
  }
  state.counters["MB"] = peakMegabytes();
}
BENCHMARK(bagsAtThePapersScale)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace loupe::testing
