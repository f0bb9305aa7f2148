#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/io/import/options/import_options.h"
#include "core/io/mat/mat_reader.h"

namespace loupe {

/// The images of a MAT file as they are stored, with their labels.
struct MatrixImages {
  Matrix columns;                      ///< An image each.
  Index sliceHeight = 0;               ///< Where each is stored as a matrix; else 0.
  std::vector<std::string> labels;     ///< None if no variable holds them, or ImportOptions::runLength replaces them.
  std::vector<std::string> variables;  ///< Those that were read.
  std::vector<std::string> doubts;
};

/// Works out which variables hold the images and labels, and how the images lie in them. A pair such as Xtrain and
/// Xtest is joined. Throws InputError, naming the file.
[[nodiscard]] MatrixImages readMatrixImages(const std::filesystem::path& path, const MatReader& file,
                                            const ImportOptions& options);

/// Up to 64 of the finite columns, evenly spaced.
template <typename Columns>
[[nodiscard]] Matrix sampleOf(const Columns& images) {
  std::vector<Index> picked;
  for (Index i = 0; i < images.cols(); i += 1 + images.cols() / 64) {
    if (images.col(i).allFinite()) picked.push_back(i);
  }
  return images(Eigen::all, picked);
}

}  // namespace loupe
