#include "core/recognition/matching.h"

#include <algorithm>

#include "core/base/linear_algebra.h"
#include "core/base/parallel.h"

namespace loupe {
namespace {

using Column = Eigen::ArrayXf;

/// What a metric needs of each embedding besides inner products: its squared length, or one over its length.
Column lengthTerms(const Column& squaredLengths, Metric metric) {
  return metric == Metric::Euclidean ? squaredLengths : Column(squaredLengths.max(1e-20F).sqrt().inverse());
}

/// For each row of `products` (gallery instances x a probe's instances), the least squared or cosine distance.
Column leastOverBag(const Eigen::Ref<const Matrix>& products, const Eigen::Ref<const Column>& galleryTerms,
                    const Eigen::Ref<const Column>& probeTerms, Metric metric) {
  Column least = Column::Constant(products.rows(), std::numeric_limits<float>::infinity());
  for (Index i = 0; i < products.cols(); ++i) {
    if (metric == Metric::Euclidean) {
      least = least.min(galleryTerms + probeTerms[i] - 2 * products.col(i).array());
    } else {
      least = least.min(1 - products.col(i).array() * galleryTerms * probeTerms[i]);
    }
  }
  return least;
}

}  // namespace

Vector faceDistances(const Gallery& gallery, const Matrix& probe, Metric metric, Index dimensions) {
  return faceDistances(gallery, probe, static_cast<int>(probe.cols()), metric, dimensions);
}

Matrix faceDistances(const Gallery& gallery, const Matrix& probes, int probeBagSize, Metric metric, Index dimensions,
                     const Progress& progress) {
  // Tiles of whole bags whose products stay in the cache.
  constexpr Index kTile = 600;
  const Index faceStep = std::max<Index>(1, kTile / gallery.bagSize);
  const Index probeStep = std::max<Index>(1, kTile / probeBagSize);
  dimensions = std::min(dimensions, probes.rows());
  const auto known = gallery.embeddings.topRows(dimensions);
  const auto asked = probes.topRows(dimensions);
  const Column knownTerms = lengthTerms(known.colwise().squaredNorm().transpose(), metric);
  const Column askedTerms = lengthTerms(asked.colwise().squaredNorm().transpose(), metric);

  Matrix distances(known.cols() / gallery.bagSize, asked.cols() / probeBagSize);
  const Index faceTiles = (distances.rows() + faceStep - 1) / faceStep;
  const Index probeTiles = (distances.cols() + probeStep - 1) / probeStep;
  parallelFor(faceTiles * probeTiles, progress, "Matching", [&](Index tile) {
    const Index firstFace = tile % faceTiles * faceStep;
    const Index firstProbe = tile / faceTiles * probeStep;
    const Index faces = std::min(faceStep, distances.rows() - firstFace);
    const Index count = std::min(probeStep, distances.cols() - firstProbe);
    const Matrix products = multiplyTransposed(known.middleCols(firstFace * gallery.bagSize, faces * gallery.bagSize),
                                               asked.middleCols(firstProbe * probeBagSize, count * probeBagSize));
    for (Index i = 0; i < count; ++i) {
      const Column least = leastOverBag(products.middleCols(i * probeBagSize, probeBagSize),
                                        knownTerms.segment(firstFace * gallery.bagSize, products.rows()),
                                        askedTerms.segment((firstProbe + i) * probeBagSize, probeBagSize), metric);
      distances.col(firstProbe + i).segment(firstFace, faces) =
          Eigen::Map<const Matrix>(least.data(), gallery.bagSize, faces).colwise().minCoeff().cwiseMax(0);
    }
  });
  if (metric == Metric::Euclidean) distances = distances.cwiseSqrt();
  return distances;
}

std::vector<Match> rankSubjects(const Gallery& gallery, const Eigen::Ref<const Vector>& faceDistances) {
  constexpr int kNoFace = -1;
  std::vector<Match> ranking(gallery.dataset->subjects.size(), {.face = kNoFace});
  for (int face = 0; face < faceDistances.size(); ++face) {
    const int subject = gallery.dataset->faces[face].subject;
    Match& best = ranking[subject];
    if (best.face == kNoFace || faceDistances[face] < best.distance) best = {subject, face, faceDistances[face]};
  }
  std::erase_if(ranking, [](const Match& match) { return match.face == kNoFace; });
  std::ranges::stable_sort(ranking, {}, &Match::distance);
  return ranking;
}

Labels nearestAtEveryDimension(const Gallery& gallery, const Matrix& probe, Metric metric) {
  const Index instances = gallery.embeddings.cols();
  Matrix products = Matrix::Zero(instances, probe.cols());
  Column knownSquares = Column::Zero(instances);
  Column askedSquares = Column::Zero(probe.cols());
  Labels nearest(probe.rows());
  for (Index d = 0; d < probe.rows(); ++d) {
    const Vector coordinates = gallery.embeddings.row(d);
    products.noalias() += coordinates * probe.row(d);
    knownSquares += coordinates.array().square();
    askedSquares += probe.row(d).transpose().array().square();
    Index instance = 0;
    leastOverBag(products, lengthTerms(knownSquares, metric), lengthTerms(askedSquares, metric), metric)
        .minCoeff(&instance);
    nearest[d] = gallery.dataset->faces[instance / gallery.bagSize].subject;
  }
  return nearest;
}

}  // namespace loupe
