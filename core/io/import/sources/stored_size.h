#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/image/image.h"

namespace loupe {

/// How a column of numbers folds into an image.
struct Folding {
  Size size;
  bool byRows = false;  ///< As NumPy stores it; MATLAB goes column by column.

  [[nodiscard]] Image fold(const Eigen::Ref<const Vector>& pixels) const;
};

/// A size that a matrix file's images could have, and its first image at that size.
struct SizeCandidate {
  Size size;
  Image picture;
};

/// A matrix file stores no image size, and its pixels do not show one.
class UnknownStoredSize : public InputError {
 public:
  UnknownStoredSize(const std::string& message, std::vector<SizeCandidate> candidates)
      : InputError(message), candidates_(std::move(candidates)) {}

  /// The likeliest first.
  [[nodiscard]] const std::vector<SizeCandidate>& candidates() const { return candidates_; }

 private:
  std::vector<SizeCandidate> candidates_;
};

// Each of these takes some finite images as columns.

/// By columns of this height; by rows of this width if the faces would lie on their sides.
[[nodiscard]] Folding uprightFolding(Index stride, const Matrix& images);

/// Whether the numbers that this folding puts side by side are more alike than those a little further apart.
[[nodiscard]] bool looksLikePictures(const Folding& folding, const Matrix& images);

/// The sizes of plausible proportions, each folded as suits the images best; the smoothest first.
[[nodiscard]] std::vector<Folding> possibleFoldings(const Matrix& images);

/// The folding that is clearly the smoothest, or else a square one.
[[nodiscard]] std::optional<Folding> evidentFolding(const Matrix& images);

/// By rows or by columns, for a known size.
[[nodiscard]] Folding foldingTo(Size size, const Matrix& images);

}  // namespace loupe
