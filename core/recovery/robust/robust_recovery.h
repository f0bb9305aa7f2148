#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/recovery/recovery.h"

namespace loupe {

/// How far robust recovery searches.
struct RobustOptions {
  double maxShift = 4;     ///< Pixels at a height of 32; it scales with the working size.
  double maxAngle = 20;    ///< Degrees.
  double maxScale = 1.25;  ///< From 1 / maxScale to maxScale.

  bool operator==(const RobustOptions&) const = default;
};
[[nodiscard]] Parameters parametersOf(RobustOptions& options);

/// What robust recovery learns from a gallery. It does not depend on the subspace W.
struct RobustModel;
using SharedRobustModel = std::shared_ptr<const RobustModel>;

/// The images are of one size, with grey levels in [0, 1]. Some labels may have no image.
[[nodiscard]] SharedRobustModel trainRobustModel(std::span<const Image> images, const Labels& labels,
                                                 const Progress& progress = {});

/// The model with more gallery images, of old or new subjects, without learning again what faces have in common.
[[nodiscard]] SharedRobustModel extendRobustModel(const RobustModel& model, std::span<const Image> images,
                                                  const Labels& labels);

/// Estimates pose, occlusion and identity together. The probe has the model's size and grey levels in [0, 1].
[[nodiscard]] Recovery recoverRobustly(const RobustModel& model, const Image& probe, const RobustOptions& options,
                                       bool recordSteps = false, const Progress& progress = {});

/// The misalignment of each image relative to the others; undoPose aligns them.
[[nodiscard]] std::vector<Pose> estimateGalleryPoses(std::span<const Image> images, const Labels& labels,
                                                     const Progress& progress = {});

/// A robust model as matrices with MATLAB-safe names, for the model file.
using RobustTables = std::map<std::string, Matrix>;
[[nodiscard]] RobustTables toTables(const RobustModel& model);
/// The tables leave out the gallery: pass all the images that the model was given, in that order. Null when the tables
/// are of another revision or do not fit; the caller then retrains.
[[nodiscard]] SharedRobustModel robustModelFromTables(const RobustTables& tables, std::span<const Image> images,
                                                      const Labels& labels);

}  // namespace loupe
