#include "core/subspace/subspace.h"

#include <algorithm>

#include <Eigen/Cholesky>
#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/linear_algebra.h"
#include "core/data/dataset.h"

namespace loupe {
namespace {

// Relative to the largest eigenvalue or the mean variance: what single-precision coordinates cannot tell from zero.
constexpr double kNegligible = 1e-6;

/// Eq. (2) as the eigenproblem penalty w = λ intrinsic w, in principal coordinates.
EigenPairs solveEmbedding(const EmbeddingGraphs& graphs, const Matrix& samples, const SubspaceOptions& options,
                          const Progress& progress) {
  const Index wanted = std::min<Index>(options.dimension, graphs.dimensions);
  const auto count = static_cast<double>(samples.cols());
  const Eigen::MatrixXd penalty = scatter(graphs.penalty, samples, progress) / count;
  if (graphs.intrinsic.edges.empty() && graphs.intrinsic.cliques.empty()) {
    return largestEigenPairs(penalty, wanted, progress);
  }

  Eigen::MatrixXd intrinsic = scatter(graphs.intrinsic, samples, progress) / count;
  const double totalVariance = samples.cast<double>().squaredNorm() / static_cast<double>(samples.size());
  // With one image a subject there is no intrinsic scatter to take the scale from.
  const double ownVariance = intrinsic.diagonal().mean();
  const double variance = ownVariance > kNegligible * totalVariance ? ownVariance : totalVariance;
  intrinsic *= 1 - options.shrinkage;
  intrinsic.diagonal().array() += std::max(options.shrinkage, kNegligible * 1e-3) * variance;

  EigenPairs pairs = largestEigenPairs(penalty, intrinsic, wanted, progress);
  if (options.shrinkage == 0) pairs.vectors.colwise().normalize();
  return pairs;
}

/// How many leading components the method works in.
Index workingComponents(const PrincipalComponents& components, const Labels& labels, const SubspaceOptions& options) {
  const Index all = components.axes.cols();
  if (options.shrinkage > 0 || options.method == "pca") return all;
  const Index withinSubjects = std::ssize(labels) - countSubjects(labels);
  if (withinSubjects == 0) {
    throw InputError("the Fisherface form needs a subject with two images; add images, or set shrinkage above 0");
  }
  return std::min(all, withinSubjects);
}

/// Eq. (5) and (6): the principal components of what the directions leave of the data, in principal coordinates.
EigenPairs principalComplement(const Matrix& directions, const Eigen::VectorXd& variances, Index limit) {
  const Index components = variances.size();
  Matrix padded = Matrix::Identity(components, components);
  padded.leftCols(directions.cols()) = directions;
  const Eigen::MatrixXd rest = orthonormalize(padded).rightCols(components - directions.cols()).cast<double>();
  const Eigen::MatrixXd weighted = variances.asDiagonal() * rest;
  EigenPairs pairs = largestEigenPairs(rest.transpose() * weighted, limit);
  pairs.vectors = rest * pairs.vectors;
  return pairs;
}

}  // namespace

Matrix Subspace::embed(const Eigen::Ref<const Matrix>& samples, const Progress& progress) const {
  const Matrix centred = samples.colwise() - mean;
  return usesRawPixels() ? centred : multiplyTransposed(directions, centred, progress);
}

std::pair<Vector, Vector> Subspace::coefficients(const Eigen::Ref<const Vector>& sample) const {
  const Vector centred = sample - mean;
  Eigen::VectorXd y = (directions.transpose() * centred).cast<double>();
  if (!usesRawPixels()) y = columnProducts(directions).llt().solve(y);
  return {y.cast<float>(), complement.transpose() * centred};
}

Matrix Subspace::orthonormalDirections(Index dimensions) const {
  if (usesRawPixels() || dimensions == 0) return Matrix(mean.size(), 0);
  return orthonormalize(directions.leftCols(std::min(dimensions, directions.cols())));
}

Matrix Subspace::span() const {
  Matrix basis(mean.size(), directions.cols() + complement.cols());
  basis.leftCols(directions.cols()) = orthonormalDirections();
  basis.rightCols(complement.cols()) = complement;
  return basis;
}

Index componentLimit(const SubspaceOptions& options, Index pixels) {
  return options.components == kAutomatic ? std::clamp<Index>(pixels / 4, 1, 300) : options.components;
}

LearntSubspace learnSubspace(const PrincipalComponents& components, const Labels& labels,
                             const SubspaceOptions& options, const Progress& progress) {
  if (countSubjects(labels) < 2) throw InputError("training needs images of at least two subjects");
  LearntSubspace learnt;
  Matrix directions(components.axes.cols(), 0);
  if (const SubspaceMethod& method = findSubspaceMethod(options.method); method.graphs != nullptr) {
    const Matrix samples = components.coordinates.topRows(workingComponents(components, labels, options));
    EmbeddingGraphs graphs = method.graphs(samples, labels, options, progress);
    const EigenPairs pairs = solveEmbedding(graphs, samples, options, progress);
    // Along a direction of eigenvalue zero the method has no preference, so it would be arbitrary.
    const double floor = kNegligible * std::min(pairs.values[0], 1e-3);
    const Index found = std::max<Index>(1, (pairs.values.array() > floor).count());
    directions.setZero(components.axes.cols(), found);
    directions.topRows(samples.rows()) = pairs.vectors.leftCols(found).cast<float>();
    learnt.subspace.spectrum = pairs.values.head(found).cast<float>();
    learnt.intrinsicEdges = std::move(graphs.intrinsic.edges);
    learnt.penaltyEdges = std::move(graphs.penalty.edges);
    learnt.notes = std::move(graphs.notes);
    learnt.mostDimensions = found < options.dimension ? found : std::min(graphs.dimensions, samples.rows());
    if (options.dimension != kAll && found < options.dimension) {
      learnt.notes.push_back(fmt::format("{} has {} dimensions on these images, not the {} asked for.", method.label,
                                         found, options.dimension));
    }
  }

  const EigenPairs complement = principalComplement(directions, components.variances, options.complement);
  learnt.subspace.mean = components.mean;
  learnt.subspace.directions = multiply(components.axes, directions, progress);
  learnt.subspace.complement = multiply(components.axes, complement.vectors.cast<float>(), progress);
  learnt.subspace.complementSpectrum = complement.values.cast<float>();
  return learnt;
}

}  // namespace loupe
