#pragma once

#include <vector>

#include <Eigen/Core>

namespace loupe {

/// Samples, basis vectors and embeddings are columns throughout.
using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;
using Eigen::Index;

/// The subject of each sample, counted from 0.
using Labels = std::vector<int>;

}  // namespace loupe
