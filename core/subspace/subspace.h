#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/subspace/methods.h"
#include "core/subspace/principal_components.h"

namespace loupe {

/// A learnt subspace and its principal complement (Yan et al., Eq. 1 and 5 to 7), over m pixels.
struct Subspace {
  Vector mean;        ///< m
  Matrix directions;  ///< W, m x d, best first, so a prefix is the subspace of a lower dimension. Empty for raw pixels.
  Matrix complement;  ///< W♯, m x r, orthonormal and orthogonal to W, by falling variance
  Vector spectrum;    ///< The eigenvalue of each direction
  Vector complementSpectrum;  ///< The variance along each column of W♯

  [[nodiscard]] bool usesRawPixels() const { return directions.cols() == 0; }
  [[nodiscard]] Index dimension() const { return usesRawPixels() ? mean.size() : directions.cols(); }

  /// W'(x - mean) for each column x.
  [[nodiscard]] Matrix embed(const Eigen::Ref<const Matrix>& samples, const Progress& progress = {}) const;
  /// y and y♯ of Eq. (7): the least-squares x = mean + W y + W♯ y♯. Unless W is orthonormal, y is not the embedding.
  [[nodiscard]] std::pair<Vector, Vector> coefficients(const Eigen::Ref<const Vector>& sample) const;
  /// An orthonormal basis of the first `dimensions` columns of W.
  [[nodiscard]] Matrix orthonormalDirections(Index dimensions = kAll) const;
  /// An orthonormal basis of [W, W♯].
  [[nodiscard]] Matrix span() const;
};

/// A subspace with what the user should know about how it was learnt.
struct LearntSubspace {
  Subspace subspace;
  std::vector<Graph::Edge> intrinsicEdges;  ///< Between training samples; none for methods made of cliques.
  std::vector<Graph::Edge> penaltyEdges;
  std::vector<std::string> notes;
  Index mostDimensions = 0;  ///< What the method could give if asked for all.
};

/// How many principal components these options keep of images with this many pixels.
[[nodiscard]] Index componentLimit(const SubspaceOptions& options, Index pixels);

/// Solves Eq. (2) for the options' method. Throws InputError when the data cannot support the method.
[[nodiscard]] LearntSubspace learnSubspace(const PrincipalComponents& components, const Labels& labels,
                                           const SubspaceOptions& options, const Progress& progress = {});

}  // namespace loupe
