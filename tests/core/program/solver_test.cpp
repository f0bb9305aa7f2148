#include "core/base/linear_algebra.h"
#include "core/recovery/program/program.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

ProgramBasis randomBasis(Size size, Index dimension, Random& random) {
  return {size, asVector(0.5F + 0.15F * smoothPattern(size, 1, random)),
          dimension == 0 ? Matrix(size.pixels(), 0) : orthonormalize(randomMatrix(size.pixels(), dimension, random))};
}

/// The objective, worked out afresh from a solution that is first checked to be feasible.
double objectiveOf(const Program& program, const ProgramSolution& solution) {
  EXPECT_EQ(solution.status, RecoveryStatus::Converged);
  EXPECT_LT((solution.weights.colwise().sum().array() - 1).abs().maxCoeff(), 1e-4);
  EXPECT_TRUE(program.relaxed || solution.weights.minCoeff() > -1e-6);
  return (program.amend(solution.weights) - program.basis.reconstruct(solution.coefficients))
      .cast<double>()
      .abs()
      .sum();
}

void expectSolversAgree(const Program& program) {
  const double exact = objectiveOf(program, solveWithGlpk(program));
  EXPECT_NEAR(objectiveOf(program, solveStructured(program)), exact, 5e-5 * exact + 5e-5);
}

TEST(Solvers, AgreeOnRandomPrograms) {
  for (Seed seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Size size{6 + random.below(12), 6 + random.below(12)};
    const ProgramBasis basis = randomBasis(size, random.below(static_cast<int>(size.pixels()) / 3), random);
    const Image probe = 0.5F + 0.2F * smoothPattern(size, random.uniform(0.3, 2), random);
    expectSolversAgree(Program(basis, probe, {.block = 2 + random.below(7), .neighborhood = 1 + 2 * random.below(3)}));
  }
}

TEST(Solvers, AgreeOnRelaxedPrograms) {
  for (Seed seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Size size{12 + random.below(8), 12 + random.below(8)};
    const ProgramBasis basis = randomBasis(size, random.below(30), random);
    const Image probe = 0.5F + 0.2F * smoothPattern(size, random.uniform(0.3, 1), random);
    expectSolversAgree(Program(basis, probe, {.block = 5 + random.below(4), .relaxed = true}));
  }
}

TEST(Solvers, AgreeOnDegenerateProbes) {
  Random random(1);
  const Size size{16, 16};
  const ProgramBasis basis = randomBasis(size, 40, random);
  const Image inSpan = basis.reconstruct(randomMatrix(40, 1, random) * 0.2F);
  Image halfBlack = inSpan;
  halfBlack.topRows(8) = 0;
  const Image twoLevels = (inSpan > 0.5F).cast<float>();
  for (const Image& probe : {Image(0 * inSpan), Image(0 * inSpan + 1), inSpan, halfBlack, twoLevels}) {
    expectSolversAgree(Program(basis, probe, {.block = 4, .repeatEdge = false}));
    expectSolversAgree(Program(basis, probe, {.block = 8, .relaxed = true}));
  }
}

TEST(Solvers, StopWhenCancelled) {
  Random random(2);
  const ProgramBasis basis = randomBasis({12, 12}, 9, random);
  const Program program(basis, smoothPattern({12, 12}, 1, random), {});
  std::stop_source source;
  source.request_stop();
  EXPECT_THROW((void)solveStructured(program, Progress(source.get_token())), Cancelled);
  EXPECT_THROW((void)solveWithGlpk(program, Progress(source.get_token())), Cancelled);
}

TEST(Program, RefusesUnknownsThatFitAnyImage) {
  Random random(3);
  const Size size{8, 8};
  const Image probe = smoothPattern(size, 1, random);
  EXPECT_THAT([&] { Program(randomBasis(size, 64, random), probe, {}); }, refusesWith("fewer components"));
  const ProgramBasis small = randomBasis(size, 4, random);
  EXPECT_THAT([&] { Program(small, probe, {.block = 4, .neighborhood = 5, .relaxed = true}); },
              refusesWith("larger block"));
  EXPECT_THAT([&] { Program(small, probe, {.neighborhood = 2}); }, refusesWith("odd"));
}

}  // namespace
}  // namespace loupe::testing
