#include <algorithm>
#include <cmath>

#include "core/recovery/program/newton_system.h"

// Mehrotra's predictor-corrector method on Algorithm 1 and its dual, with ε = u - v:
//
//     primal   minimise Σ (u + v)    with  N p - B y - mean = u - v,   Σ p = 1 in each block,   u, v, p ≥ 0
//     dual     maximise Σ λ - mean'z  with  B'z = 0,   N'z - λ = s,   1 - z, 1 + z, s ≥ 0
//
// At the optimum the products u (1 - z), v (1 + z) and p s are zero; their sum is the duality gap.

namespace loupe {
namespace {

constexpr int kMostIterations = 80;
constexpr double kRelativeGap = 1e-5;
constexpr double kGapPerPixel = 1e-8;  // For programs whose optimum is zero.
constexpr double kDualTolerance = 1e-6;
// Without P ≥ 0 nothing bounds a step in p; this stands in for p / s, as a light proximal term.
constexpr double kFreeWeightScale = 1e6;

/// A point, or a step from one.
struct Variables {
  Vector y;
  Lanes fit;  // B y, carried along: working it out afresh in single precision would add noise that M⁻¹ magnifies.
  Lanes u, v, p;
  Lanes z, s, lambda;
};

/// The three products that vanish at the optimum, or the changes wanted in them.
struct Products {
  Lanes u, v, p;
};

struct StepLengths {
  double primal = 1;
  double dual = 1;
};

class InteriorPoint {
 public:
  explicit InteriorPoint(const Program& program)
      : program_(program),
        system_(program_),
        bounded_(!program.relaxed),
        mean_(program_.toLanes(program.basis.mean())) {
    start();
  }

  RecoveryStatus run(int& iterations, const Progress& progress) {
    for (iterations = 0; iterations < kMostIterations; ++iterations) {
      progress.throwIfCancelled();
      measure();
      if (getenv("TRACE"))
        printf("%d obj %.7f gap %.2e rd %.1e Bz %.1e rp %.1e\n", iterations, objective_, sum(products_),
               dualResidual_.abs().maxCoeff(), program_.reduce(at_.z).lpNorm<Eigen::Infinity>(),
               primalResidual_.abs().maxCoeff());
      if (converged()) return RecoveryStatus::Converged;
      if (!system_.factor(at_.u * overBelow_ + at_.v * overAbove_, scale_) || !advance()) {
        return RecoveryStatus::NumericalFailure;
      }
    }
    return RecoveryStatus::IterationLimit;
  }

  [[nodiscard]] Vector coefficients() const { return at_.y.head(program_.basis.dimension()); }

  [[nodiscard]] Matrix weights() const {
    return Matrix::NullaryExpr(program_.taps, program_.blocks, [&](Index tap, Index block) {
      return static_cast<float>(at_.p(block % kLanes, block / kLanes * program_.taps + tap));
    });
  }

 private:
  /// Even weights and their least-squares fit: feasible on both sides, with all products about the mean error.
  void start() {
    at_.p.setConstant(kLanes, program_.groups * program_.taps, 1.0 / static_cast<double>(program_.taps));
    const Lanes target = program_.mix(at_.p) - mean_;
    at_.y = program_.reduce(target);
    at_.fit = program_.expand(at_.y);
    const Lanes error = target - at_.fit;
    const double margin = error.abs().mean() + 1e-4;
    at_.u = error.max(0) + margin;
    at_.v = at_.u - error;
    at_.z.setZero(kLanes, error.cols());
    const double slack = bounded_ ? 1.5 * margin * static_cast<double>(program_.taps) : 0;
    at_.s.setConstant(kLanes, at_.p.cols(), slack);
    at_.lambda.setConstant(kLanes, program_.groups, -slack);
  }

  /// Residuals, products and scalings at the present point.
  void measure() {
    const Lanes error = program_.mix(at_.p) - at_.fit - mean_;
    objective_ = error.abs().sum();
    primalResidual_ = error - at_.u + at_.v;
    dualResidual_ = program_.correlate(at_.z) - at_.s;
    for (Index group = 0; group < program_.groups; ++group)
      ofGroup(dualResidual_, group).colwise() -= at_.lambda.col(group);
    products_ = {at_.u * (1 - at_.z), at_.v * (1 + at_.z), at_.p * at_.s};
    overBelow_ = (1 - at_.z).inverse();
    overAbove_ = (1 + at_.z).inverse();
    overSlack_ = bounded_ ? Lanes(at_.s.inverse()) : at_.s;
    scale_ = bounded_ ? Lanes(at_.p * overSlack_) : Lanes::Constant(kLanes, at_.p.cols(), kFreeWeightScale);
  }

  [[nodiscard]] static double sum(const Products& products) {
    return products.u.sum() + products.v.sum() + products.p.sum();
  }

  [[nodiscard]] double tolerance() const {
    return kRelativeGap * objective_ + kGapPerPixel * static_cast<double>(at_.z.size());
  }

  [[nodiscard]] bool converged() const {
    if (objective_ <= tolerance()) return true;
    const double gap = sum(products_);
    if (gap > tolerance() || dualResidual_.abs().maxCoeff() > kDualTolerance) return false;
    // What rounding leaves in B'z loosens the bound by its product with y's distance from the optimum.
    return gap + lastMove_ * program_.reduce(at_.z).norm() <= tolerance();
  }

  /// One predictor and one corrector, on the same factors. False if the step is not a number.
  bool advance() {
    const Variables predictor = direction({-products_.u, -products_.v, -products_.p});
    const double gap = sum(products_);
    const double shrink = sum(productsAfter(predictor, longestSteps(predictor, 1))) / gap;
    const auto pairs = static_cast<double>(2 * at_.z.size() + (bounded_ ? at_.p.size() : 0));
    // Aiming far below the tolerance would gain nothing, and worsen the conditioning.
    const double target = std::max(std::pow(shrink, 3) * gap, tolerance() / 10) / pairs;

    const Variables step =
        direction({target - products_.u + predictor.u * predictor.z, target - products_.v - predictor.v * predictor.z,
                   target - products_.p - predictor.p * predictor.s});
    if (!std::isfinite(step.z.sum() + step.p.sum())) return false;
    const StepLengths length = longestSteps(step, 0.99);
    at_.y += static_cast<float>(length.primal) * step.y;
    lastMove_ = step.y.norm();
    at_.fit += length.primal * step.fit;
    at_.u += length.primal * step.u;
    at_.v += length.primal * step.v;
    at_.p += length.primal * step.p;
    at_.z += length.dual * step.z;
    at_.s += length.dual * step.s;
    at_.lambda += length.dual * step.lambda;
    return true;
  }

  /// The Newton step that cancels the residuals and changes the products by `change`.
  [[nodiscard]] Variables direction(const Products& change) const {
    Variables step;
    step.lambda.setZero(kLanes, program_.groups);
    step.p = change.p * overSlack_ - scale_ * dualResidual_;
    restoreSums(step);
    auto [z, y, fit] =
        system_.solve(primalResidual_ + program_.mix(step.p) - change.u * overBelow_ + change.v * overAbove_, at_.z);

    step.s = program_.correlate(z);
    step.p -= scale_ * step.s;
    restoreSums(step);
    step.s += dualResidual_;
    for (Index group = 0; group < program_.groups; ++group) ofGroup(step.s, group).colwise() -= step.lambda.col(group);
    if (!bounded_) step.s.setZero();
    step.u = (change.u + at_.u * z) * overBelow_;
    step.v = (change.v - at_.v * z) * overAbove_;
    step.z = std::move(z);
    step.y = std::move(y);
    step.fit = std::move(fit);
    return step;
  }

  /// Moves each block's λ, and its weights with it, so that after the step they sum to one.
  void restoreSums(Variables& step) const {
    for (Index group = 0; group < program_.groups; ++group) {
      const Lane missing = 1 - (ofGroup(at_.p, group) + ofGroup(step.p, group)).rowwise().sum();
      const Lane move = missing / ofGroup(scale_, group).rowwise().sum();
      step.lambda.col(group) += move;
      ofGroup(step.p, group) += ofGroup(scale_, group).colwise() * move;
    }
  }

  /// At most 1, and at most `share` of the way to the nearest bound.
  [[nodiscard]] StepLengths longestSteps(const Variables& step, double share) const {
    double primal = -std::min((step.u / at_.u).minCoeff(), (step.v / at_.v).minCoeff());
    double dual = (step.z * overBelow_).max(-step.z * overAbove_).maxCoeff();
    if (bounded_) {
      primal = std::max(primal, -(step.p / at_.p).minCoeff());
      dual = std::max(dual, -(step.s * overSlack_).minCoeff());
    }
    return {share / std::max(primal, share), share / std::max(dual, share)};
  }

  [[nodiscard]] Products productsAfter(const Variables& step, StepLengths length) const {
    return {(at_.u + length.primal * step.u) * (1 - at_.z - length.dual * step.z),
            (at_.v + length.primal * step.v) * (1 + at_.z + length.dual * step.z),
            (at_.p + length.primal * step.p) * (at_.s + length.dual * step.s)};
  }

  /// The columns of one group, in an array with a value for each weight.
  template <typename Weights>
  [[nodiscard]] Eigen::Block<Weights, kLanes, Eigen::Dynamic, true> ofGroup(Weights& weights, Index group) const {
    return weights.middleCols(group * program_.taps, program_.taps);
  }

  LaneProgram program_;
  NewtonSystem system_;
  bool bounded_;
  Lanes mean_;
  Variables at_;

  double objective_ = 0;
  double lastMove_ = 0;  // The length of the last full step in y.
  Lanes primalResidual_, dualResidual_;
  Products products_;
  Lanes overBelow_, overAbove_, overSlack_;  // 1 / (1 - z), 1 / (1 + z), and 1 / s or 0
  Lanes scale_;                              // E
};

}  // namespace

ProgramSolution solveStructured(const Program& program, const Progress& progress) {
  InteriorPoint method(program);
  ProgramSolution solution;
  solution.status = method.run(solution.iterations, progress);
  solution.coefficients = method.coefficients();
  solution.weights = method.weights();
  return solution;
}

}  // namespace loupe
