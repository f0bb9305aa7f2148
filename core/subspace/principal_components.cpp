#include "core/subspace/principal_components.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/linear_algebra.h"

namespace loupe {
namespace {

// Below these, variance is what rounding leaves of a duplicate image or of the mean.
constexpr double kDoubleNoise = 1e-10;
constexpr double kSingleNoise = 1e-6;
constexpr double kNoisePerValue = 1e-12;

Vector meanOfColumns(const Matrix& samples) {
  Eigen::VectorXd sum = Eigen::VectorXd::Zero(samples.rows());
  for (const auto& sample : samples.colwise()) sum += sample.cast<double>();
  return (sum / samples.cols()).cast<float>();
}

}  // namespace

PrincipalComponents principalComponents(Matrix samples, Index limit, const Progress& progress) {
  PrincipalComponents result;
  result.mean = meanOfColumns(samples);
  samples.colwise() -= result.mean;

  // X'X and XX' have the same eigenvalues: take the smaller.
  const bool fewSamples = samples.cols() <= samples.rows();
  // Where the faintest components are cut off anyway, they need not be told from noise.
  const Index most = std::min(samples.rows(), samples.cols() - 1);
  const Precision precision = limit < most ? Precision::Single : Precision::Double;
  const auto products = fewSamples ? columnProducts : rowProducts;
  const EigenPairs pairs =
      leadingEigenspace(products(samples, progress.part(0, 0.6), precision), std::min(limit, most), progress);
  const double largest = pairs.values.size() == 0 ? 0 : pairs.values[0];
  const double noise = largest * (precision == Precision::Single ? kSingleNoise : kDoubleNoise);
  const Index rank = (pairs.values.array() > noise + kNoisePerValue * static_cast<double>(samples.size())).count();
  if (rank == 0) throw InputError("the training images are all the same, so there is nothing to learn from them");
  progress.report(0.9, "Training");

  result.variances = pairs.values.head(rank) / samples.cols();
  const Matrix vectors = pairs.vectors.leftCols(rank).cast<float>();
  if (fewSamples) {
    const Vector lengths = pairs.values.head(rank).cwiseSqrt().cast<float>();
    result.axes = multiply(samples, vectors * lengths.cwiseInverse().asDiagonal(), progress);
    result.coordinates = lengths.asDiagonal() * vectors.transpose();
  } else {
    result.axes = vectors;
    result.coordinates = multiplyTransposed(vectors, samples, progress);
  }
  return result;
}

}  // namespace loupe
