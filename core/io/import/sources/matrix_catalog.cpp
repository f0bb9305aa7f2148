#include <algorithm>
#include <limits>
#include <memory>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/io/import/sources/catalog.h"
#include "core/io/import/sources/matrix_images.h"
#include "core/io/import/sources/matrix_labels.h"

namespace loupe {
namespace {

/// Turns the stored numbers into labelled pictures.
class MatrixImport {
 public:
  MatrixImport(const std::filesystem::path& path, const ImportOptions& options)
      : path_(path.string()), file_(path), options_(options), stored_(readMatrixImages(path, file_, options)) {}

  Catalog read() && {
    reportVariables();
    scaleGreyLevels();
    const Folding folding = stored_.sliceHeight > 0 ? foldingOfSlices() : chooseFolding();
    const std::vector<std::string> labels = stored_.labels.empty() ? labelsByRuns() : stored_.labels;
    const auto images = std::make_shared<const Matrix>(std::move(stored_.columns));
    for (Index i = 0; i < images->cols(); ++i) {
      const auto load = [images, folding, i](int /*detail*/) {
        if (!images->col(i).allFinite()) throw InputError("holds NaN or infinity");
        return Photo{folding.fold(images->col(i)), folding.size};
      };
      catalog_.entries.push_back({std::to_string(i + 1), fmt::format("{}#{}", path_, i + 1), load, labels[i]});
    }
    return std::move(catalog_);
  }

 private:
  [[noreturn]] void refuse(std::string_view fault) const {
    throw InputError(fmt::format("{}: {} {}", path_, stored_.variables.front(), fault));
  }

  void reportVariables() {
    for (const std::string& doubt : stored_.doubts) catalog_.warnings.push_back({path_, doubt});
    for (const MatVariable& variable : file_.variables()) {
      if (std::ranges::count(stored_.variables, variable.name) > 0) continue;
      catalog_.skipped.push_back({path_ + '#' + variable.name, "a variable that is not used"});
    }
    if (file_.variables().size() > 2) {
      catalog_.notes.push_back(fmt::format("The variables read are {}.", fmt::join(stored_.variables, ", ")));
    }
  }

  /// To [0, 1]: by the usual white if the numbers fill much of its range, else by their own.
  void scaleGreyLevels() {
    float lowest = std::numeric_limits<float>::max();
    float highest = -lowest;
    for (const auto& image : stored_.columns.colwise()) {
      if (!image.allFinite()) continue;
      lowest = std::min(lowest, image.minCoeff());
      highest = std::max(highest, image.maxCoeff());
    }
    if (!(highest > lowest) || !std::isfinite(highest - lowest))
      refuse("is constant, or holds no image of finite numbers");
    for (const float white : {1.0F, 255.0F, 65535.0F}) {
      if (lowest < 0 || highest > white || highest < white / 4) continue;
      stored_.columns /= white;
      return;
    }
    const float black = std::min(lowest, 0.0F);
    stored_.columns = (stored_.columns.array() - black) / (highest - black);
    catalog_.notes.push_back(fmt::format("Values from {:.4g} to {:.4g} are taken as black to white.", black, highest));
  }

  [[nodiscard]] Matrix finiteSample() const {
    Matrix sample = sampleOf(stored_.columns);
    if (sample.size() == 0) refuse("holds NaN or infinity in nearly every image");
    return sample;
  }

  Folding foldingOfSlices() {
    const Folding folding = uprightFolding(stored_.sliceHeight, finiteSample());
    if (folding.byRows) catalog_.notes.emplace_back("The faces are stored on their sides, and are turned upright.");
    return folding;
  }

  Folding chooseFolding() {
    const Index pixels = stored_.columns.rows();
    const Matrix sample = finiteSample();
    std::vector<std::string> sizes;
    for (const Folding& possible : possibleFoldings(sample)) {
      if (std::ranges::count(sizes, toString(possible.size)) > 0) continue;
      catalog_.sizeCandidates.push_back({possible.size, foldingTo(possible.size, sample).fold(sample.col(0))});
      sizes.push_back(toString(possible.size));
    }
    const auto& given = options_.storedSize;
    if (given && given->pixels() == pixels) return foldingTo(*given, sample);
    if (const auto evident = given ? std::nullopt : evidentFolding(sample)) {
      catalog_.notes.push_back(fmt::format("The images are read as {0}, {1} by {1}; --stored-size sets another size.",
                                           toString(evident->size), evident->byRows ? "row" : "column"));
      if (!looksLikePictures(*evident, sample)) {
        catalog_.warnings.push_back(
            {path_, "neighbouring numbers are not alike, so they may be features and not pixels"});
      }
      return *evident;
    }
    throw UnknownStoredSize(
        fmt::format("{}: its images have {} pixels, {}; give their size with --stored-size WxH{}", path_, pixels,
                    given ? "which is not " + toString(*given) : "and their size is not evident",
                    sizes.empty() ? "" : ", such as " + listAlternatives(sizes)),
        std::move(catalog_.sizeCandidates));
  }

  std::vector<std::string> labelsByRuns() {
    const int length = options_.runLength > 0 ? options_.runLength : evidentRunLength(stored_.columns).value_or(1);
    if (options_.runLength == 0) {
      catalog_.warnings.push_back(
          {path_, length > 1 ? fmt::format("it has no labels; each run of {} images looks like one subject and is "
                                           "taken as one; --run-length changes that",
                                           length)
                             : "it has no labels; say with --run-length how many images in a row are of one subject"});
    }
    catalog_.labelledByRuns = true;
    std::vector<std::string> labels(stored_.columns.cols());
    for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = std::to_string(i / length + 1);
    return labels;
  }

  std::string path_;
  MatReader file_;
  const ImportOptions& options_;
  MatrixImages stored_;
  Catalog catalog_{.labelled = true};
};

}  // namespace

Catalog catalogMatrix(const std::filesystem::path& file, const ImportOptions& options) {
  return MatrixImport(file, options).read();
}

}  // namespace loupe
