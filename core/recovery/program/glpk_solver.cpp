#include <memory>

#include <glpk.h>

#include "core/recovery/program/program.h"

// GLPK is given the dual of Algorithm 1, which has far fewer rows and takes a fraction of the time:
//
//     maximise Σ λ - mean'z  subject to  B'z = 0,  N z ≥ λ for each tap of each block,  -1 ≤ z ≤ 1.
//
// The multipliers of its rows are y and P. GLPK counts rows, columns and array entries from 1.

namespace loupe {
namespace {

struct DeleteProblem {
  void operator()(glp_prob* problem) const { glp_delete_prob(problem); }
};
using Problem = std::unique_ptr<glp_prob, DeleteProblem>;

/// GLPK keeps an environment for each thread that has used it, until it is told otherwise.
struct ThreadEnvironment {
  ~ThreadEnvironment() { glp_free_env(); }
};

class SparseColumn {
 public:
  void add(Index row, double value) {
    if (value == 0) return;
    rows_.push_back(static_cast<int>(row) + 1);
    values_.push_back(value);
  }

  void appendTo(glp_prob* problem, int bounds, double gain) const {
    const int column = glp_add_cols(problem, 1);
    glp_set_col_bnds(problem, column, bounds, -1, 1);
    glp_set_obj_coef(problem, column, gain);
    glp_set_mat_col(problem, column, static_cast<int>(rows_.size()) - 1, rows_.data(), values_.data());
  }

 private:
  std::vector<int> rows_ = {0};
  std::vector<double> values_ = {0};
};

Problem makeDualProblem(const Program& program) {
  const Index basisSize = program.basis.dimension();
  const Index taps = program.neighbors.rows();
  const auto rows = static_cast<int>(basisSize + taps * std::ssize(program.blocks));
  Problem problem(glp_create_prob());
  glp_set_obj_dir(problem.get(), GLP_MAX);
  glp_add_rows(problem.get(), rows);
  for (int row = 0; row < rows; ++row) {
    glp_set_row_bnds(problem.get(), row + 1, row < basisSize || program.relaxed ? GLP_FX : GLP_LO, 0, 0);
  }

  Index firstTap = basisSize;
  for (const std::vector<int>& block : program.blocks) {
    for (const int pixel : block) {
      SparseColumn z;
      for (Index i = 0; i < basisSize; ++i) z.add(i, program.basis.byPixel()(i, pixel));
      for (Index tap = 0; tap < taps; ++tap) z.add(firstTap + tap, program.neighbors(tap, pixel));
      z.appendTo(problem.get(), GLP_DB, -program.basis.mean()[pixel]);
    }
    SparseColumn lambda;
    for (Index tap = 0; tap < taps; ++tap) lambda.add(firstTap + tap, -1);
    lambda.appendTo(problem.get(), GLP_FR, 1);
    firstTap += taps;
  }
  return problem;
}

}  // namespace

ProgramSolution solveWithGlpk(const Program& program, const Progress& progress) {
  const thread_local ThreadEnvironment environment;
  const Problem problem = makeDualProblem(program);

  glp_smcp settings;
  glp_init_smcp(&settings);
  settings.msg_lev = GLP_MSG_OFF;
  settings.meth = GLP_DUALP;
  settings.r_test = GLP_RT_FLIP;
  // The simplex method resumes where it stopped. Counting steps, not time, keeps the result repeatable.
  settings.it_lim = 100;
  const int mostSteps = 100 * glp_get_num_cols(problem.get());
  int outcome = GLP_EITLIM;
  while (outcome == GLP_EITLIM && glp_get_it_cnt(problem.get()) < mostSteps) {
    progress.throwIfCancelled();
    outcome = glp_simplex(problem.get(), &settings);
  }

  ProgramSolution solution;
  solution.iterations = glp_get_it_cnt(problem.get());
  solution.coefficients.setZero(program.basis.dimension());
  solution.weights.setZero(program.neighbors.rows(), std::ssize(program.blocks));
  if (outcome != 0 || glp_get_status(problem.get()) != GLP_OPT) {
    solution.status = outcome == GLP_EITLIM ? RecoveryStatus::IterationLimit : RecoveryStatus::NumericalFailure;
    solution.weights.row(solution.weights.rows() / 2).setOnes();  // The probe as it is.
    return solution;
  }
  int row = 0;
  for (float& y : solution.coefficients) y = static_cast<float>(glp_get_row_dual(problem.get(), ++row));
  for (float& weight : solution.weights.reshaped())
    weight = -static_cast<float>(glp_get_row_dual(problem.get(), ++row));
  return solution;
}

}  // namespace loupe
