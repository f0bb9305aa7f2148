// The paper's program on one thread: our solver beside GLPK, with 160 training images.

#include <benchmark/benchmark.h>

#include "core/base/linear_algebra.h"
#include "core/base/parallel.h"
#include "core/data/demo_faces.h"
#include "core/data/split.h"
#include "core/recognition/trainer.h"
#include "core/recovery/program/program.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

void solveProgram(benchmark::State& state, ProgramSolver solver) {
  const int side = static_cast<int>(state.range(0));
  const ProgramOptions options{
      .block = static_cast<int>(state.range(1)), .neighborhood = static_cast<int>(state.range(2)), .repeatEdge = false};
  const Dataset dataset = generateDemoFaces({.subjects = 40, .imagesPerSubject = 5, .size = {side, side}});
  const Split split = makeSplit(dataset, {.perSubject = 4});
  const Model model = train(dataset.subset(split.training), paperSettings());
  Random random(1);
  double steps = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Face& face = dataset.faces[split.probes[random.below(static_cast<int>(split.probes.size()))]];
    const Program program(*model.programBasis, perturb(face, {drawPose(kMixedMisalignment, random)}), options);
    const ProgramSolution solution = solve(program, solver);
    if (solution.status != RecoveryStatus::Converged) state.SkipWithError("did not converge");
    steps += solution.iterations;
  }
  state.counters["steps"] = {steps, benchmark::Counter::kAvgIterations};
  if (solver != ProgramSolver::Structured) return;
  // Counts only the two matrix products of a step: L⁻¹B, and the triangle of its square.
  const auto columns = static_cast<double>(model.programBasis->dimension());
  const double perStep = side * side * columns * (columns + options.block * options.block);
  state.counters["flops"] = {steps * perStep, benchmark::Counter::kIsRate};
}

void programSizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"size", "k", "ks"})->Args({32, 4, 3})->Args({64, 8, 5})->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(solveProgram, structured, ProgramSolver::Structured)
    ->Apply(programSizes)
    ->Args({32, 8, 3})
    ->Args({64, 16, 13})
    ->Args({100, 4, 3});
BENCHMARK_CAPTURE(solveProgram, glpk, ProgramSolver::Glpk)->Apply(programSizes)->Iterations(2);

/// What the flops above are to be measured against: Eigen's single-precision product of large matrices.
void matrixProductRate(benchmark::State& state) {
  constexpr Index kOrder = 768;
  Random random(1);
  const Matrix a = randomMatrix(kOrder, kOrder, random);
  withThreads(1, [&] {
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(multiply(a, a));
  });
  state.counters["flops"] = {2.0 * kOrder * kOrder * kOrder, benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(matrixProductRate)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace loupe::testing
