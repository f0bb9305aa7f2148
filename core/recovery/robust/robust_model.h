#pragma once

#include "core/recovery/robust/discriminant.h"
#include "core/recovery/robust/gallery_alignment.h"
#include "core/recovery/robust/occlusion.h"
#include "core/recovery/robust/robust_recovery.h"

namespace loupe {

struct RobustModel {
  /// A model that has learnt nothing yet.
  explicit RobustModel(Size working)
      : frame(robust::Frame::of(working)), aligner(frame), occlusionFinder(frame.canvas), descriptor(frame) {}

  // What follows from the working size.
  robust::Frame frame;
  robust::GalleryAligner aligner;
  robust::OcclusionFinder occlusionFinder;
  robust::Descriptor descriptor;

  // What faces have in common.
  Matrix searchFilters;
  robust::LinearModel fields;      ///< Of gradient fields on the canvas, in the common frame.
  robust::LinearModel appearance;  ///< Of grey levels at the frame's detail, in the subjects' crops.
  robust::Discriminant discriminant;

  // Who is who, by label.
  robust::Subjects subjects;
  Matrix templates;  ///< Signature length x labels.
};

}  // namespace loupe
