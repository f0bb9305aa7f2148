#pragma once

#include <vector>

#include "core/recognition/model.h"

namespace loupe {

struct Match {
  int subject = 0;
  int face = 0;  ///< The subject's nearest face in the gallery's dataset.
  float distance = 0;
};

/// The distance from a probe to each gallery face in the first `dimensions` dimensions. The probe is one embedding, or
/// a bag of them in columns; between bags it is the least over all pairs. The cosine distance is 1 - cos.
[[nodiscard]] Vector faceDistances(const Gallery& gallery, const Matrix& probe, Metric metric, Index dimensions = kAll);

/// The same for many probes at once, which is much faster: faces x probes. Column i of `probes` is of probe
/// i / probeBagSize.
[[nodiscard]] Matrix faceDistances(const Gallery& gallery, const Matrix& probes, int probeBagSize, Metric metric,
                                   Index dimensions = kAll, const Progress& progress = {});

/// Each subject of the gallery once, nearest first.
[[nodiscard]] std::vector<Match> rankSubjects(const Gallery& gallery, const Eigen::Ref<const Vector>& faceDistances);

/// The nearest subject in the first 1, 2, ... d dimensions, at little more than the cost of one match.
[[nodiscard]] Labels nearestAtEveryDimension(const Gallery& gallery, const Matrix& probe, Metric metric);

}  // namespace loupe
