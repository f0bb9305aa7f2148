#include "core/recognition/model.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/data/perturbation.h"

namespace loupe {

Model prepareFor(Model model, const RecognitionOptions& options, const Progress& progress) {
  if (options.recovery == RecoveryMethod::Robust && !model.robust) {
    model.robust = trainRobustModel(model.gallery.dataset->images(), model.gallery.dataset->labels(), progress);
  }
  return model;
}

Matrix normalizedColumns(const ImageList& images, Normalization normalization, const Progress& progress) {
  Matrix columns(images.size() == 0 ? 0 : images[0].size(), images.size());
  parallelFor(columns.cols(), progress.silent(), "",
              [&](Index i) { columns.col(i) = asVector(normalize(images[i], normalization)); });
  return columns;
}

Matrix embedImages(const Model& model, const ImageList& images, const Progress& progress) {
  constexpr Index kBatch = 96;  // Bounds the copy of the pixels.
  Matrix embeddings(model.subspace.dimension(), images.size());
  parallelFor((images.size() + kBatch - 1) / kBatch, progress, "Embedding", [&](Index batch) {
    Matrix pixels(model.subspace.mean.size(), std::min(kBatch, images.size() - batch * kBatch));
    for (Index i = 0; i < pixels.cols(); ++i) {
      pixels.col(i) = asVector(normalize(images[batch * kBatch + i], model.settings.training.normalization));
    }
    embeddings.middleCols(batch * kBatch, pixels.cols()) = model.subspace.embed(pixels);
  });
  return embeddings;
}

Matrix embedGalleryFaces(const Model& model, const Dataset& faces, const Progress& progress) {
  const TrainingOptions& options = model.settings.training;
  if (!options.galleryBags) return embedImages(model, faces, progress);
  return embedImages(model, makeBags(faces.faces, options.bags, progress).instances, progress);
}

Model enrol(Model model, const Dataset& faces, const Progress& progress) {
  if (faces.faces.empty()) throw InputError("there is no image to add to the gallery");
  if (faces.size() != model.size()) {
    throw InputError(fmt::format("{}: the faces are {}, but the model's are {}", faces.name, toString(faces.size()),
                                 toString(model.size())));
  }
  Dataset gallery = model.gallery.dataset->withFaces(model.gallery.dataset->faces);
  Dataset added = faces;
  for (Face& face : added.faces) {
    const std::string& name = faces.subjects[face.subject];
    face.subject = static_cast<int>(std::ranges::find(gallery.subjects, name) - gallery.subjects.begin());
    if (face.subject == std::ssize(gallery.subjects)) gallery.subjects.push_back(name);
  }
  if (model.settings.training.alignGallery) {
    model = prepareFor(std::move(model), {.recovery = RecoveryMethod::Robust}, progress);
    parallelFor(std::ssize(added.faces), progress, "Aligning", [&](Index i) {
      const Recovery recovery = recoverRobustly(*model.robust, added.faces[i].image, model.settings.recognition.robust);
      added.faces[i] = misalign(added.faces[i], recovery.pose.inverse());
    });
  }

  const Matrix embeddings = embedGalleryFaces(model, added, progress);
  Matrix& all = model.gallery.embeddings;
  all.conservativeResize(Eigen::NoChange, all.cols() + embeddings.cols());
  all.rightCols(embeddings.cols()) = embeddings;
  if (model.robust) model.robust = extendRobustModel(*model.robust, added.images(), added.labels());
  for (const Face& face : added.faces) gallery.faces.push_back({face.image, face.subject, face.origin});
  model.gallery.dataset = std::make_shared<const Dataset>(std::move(gallery));
  return model;
}

}  // namespace loupe
