// Whole experiments on ORL, without their exports.

#include <algorithm>
#include <thread>

#include <benchmark/benchmark.h>

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/experiment/runner.h"
#include "core/io/experiment/presets.h"
#include "tests/support/datasets.h"

namespace loupe::testing {
namespace {

/// Null when there is no data.
std::shared_ptr<const Plan> planOnOrl(benchmark::State& state, const char* preset, int splits) {
  const auto orl = realDataset("orl");
  if (!orl) {
    state.SkipWithError("FACELOUPE_DATASETS is not set");
    return nullptr;
  }
  ExperimentFile file = findExperiment(preset);
  file.experiment.splits = splits;
  const ImportOptions import{.size = file.source.import.size.value_or(Size{28, 32})};
  return makePlan(file.experiment, {std::make_shared<const Dataset>(importDataset(*orl, import).dataset)});
}

void oneSplit(benchmark::State& state, const char* preset) {
  const auto plan = planOnOrl(state, preset, 1);
  withThreads(static_cast<int>(state.range(0)), [&] {
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(finishRun({plan}));
  });
}
void onceForEachThreadCount(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("threads")->Arg(1)->Arg(2)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
}
BENCHMARK_CAPTURE(oneSplit, marTable5, "mar-table-5")->Apply(onceForEachThreadCount);
BENCHMARK_CAPTURE(oneSplit, miTable4, "mi-table-4")->Apply(onceForEachThreadCount);

/// From the request to stop until the run has ended. Each iteration asks later, so training and testing are both hit.
void cancel(benchmark::State& state, const char* preset) {
  constexpr std::chrono::milliseconds kStep(70);
  const auto plan = planOnOrl(state, preset, 100);
  double longest = 0;
  std::chrono::milliseconds delay(0);
  for ([[maybe_unused]] auto iteration : state) {
    std::jthread run([&plan](std::stop_token stop) {
      try {
        benchmark::DoNotOptimize(finishRun({plan}, Progress(std::move(stop))));
      } catch (const Cancelled&) {
        return;
      }
    });
    std::this_thread::sleep_for(delay += kStep);
    const Stopwatch watch;
    run = {};
    state.SetIterationTime(watch.milliseconds() / 1000);
    longest = std::max(longest, watch.milliseconds());
  }
  state.counters["longest ms"] = longest;
}
void atTwelveMoments(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(12)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(cancel, marTable1, "mar-table-1")->Apply(atTwelveMoments);
BENCHMARK_CAPTURE(cancel, marTable5, "mar-table-5")->Apply(atTwelveMoments);
BENCHMARK_CAPTURE(cancel, miNoisy, "mi-noisy")->Apply(atTwelveMoments);

}  // namespace
}  // namespace loupe::testing
