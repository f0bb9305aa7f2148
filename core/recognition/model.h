#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/data/image_list.h"
#include "core/recognition/settings.h"
#include "core/subspace/subspace.h"

namespace loupe {

class ProgramBasis;

/// The faces that a probe is compared with.
struct Gallery {
  /// Not normalised; aligned if the model aligns; without surrounds.
  std::shared_ptr<const Dataset> dataset;
  /// d x (faces * bagSize): column i shows face i / bagSize, and the first of each bag is the face itself.
  Matrix embeddings;
  int bagSize = 1;
};

/// Past this distance a probe is "unknown". It holds only for the recognition options that it was calibrated with.
struct Rejection {
  double threshold = 0;
  double falseAcceptRate = 0;
  RecognitionOptions calibratedWith = {};
};

/// All that recognition needs. Share it between threads as const.
struct Model {
  Settings settings;  ///< How it was trained, and how it recognises unless told otherwise.
  Subspace subspace;
  Gallery gallery;
  std::shared_ptr<const ProgramBasis> programBasis;  ///< [W, W♯] laid out for the paper's program.
  SharedRobustModel robust;                          ///< Null until robust recovery is wanted; see prepareFor.
  std::optional<Rejection> rejection;

  [[nodiscard]] Size size() const { return gallery.dataset->size(); }
  [[nodiscard]] const std::vector<std::string>& subjects() const { return gallery.dataset->subjects; }
};

/// The model with whatever these options need and it still lacks.
[[nodiscard]] Model prepareFor(Model model, const RecognitionOptions& options, const Progress& progress = {});

/// The images, normalised, as the columns of a matrix.
[[nodiscard]] Matrix normalizedColumns(const ImageList& images, Normalization normalization,
                                       const Progress& progress = {});

/// Normalises images as the model does, and embeds them: d x images.
[[nodiscard]] Matrix embedImages(const Model& model, const ImageList& images, const Progress& progress = {});

/// The columns of Gallery::embeddings for these faces: one each, or a bag each if the model has gallery bags.
[[nodiscard]] Matrix embedGalleryFaces(const Model& model, const Dataset& faces, const Progress& progress = {});

/// The model with more gallery faces, of new or known subjects (by name), and nothing retrained.
[[nodiscard]] Model enrol(Model model, const Dataset& faces, const Progress& progress = {});

}  // namespace loupe
