#include <algorithm>
#include <limits>
#include <memory>

#include <fmt/core.h>

#include "core/base/error_context.h"
#include "core/base/text.h"
#include "core/io/import/import_limits.h"
#include "core/io/import/import_options.h"
#include "core/io/import/sources/catalog.h"
#include "core/io/import/sources/matrix_labels.h"

namespace loupe {
namespace {

constexpr Index kFewestPixels = 16;

/// Up to 64 of the finite columns, evenly spaced.
template <typename Columns>
Matrix sampleOf(const Columns& images) {
  std::vector<Index> picked;
  for (Index i = 0; i < images.cols(); i += 1 + images.cols() / 64) {
    if (images.col(i).allFinite()) picked.push_back(i);
  }
  return images(Eigen::all, picked);
}

/// Works out which variable holds the images, how they lie in it, and what labels them.
class MatrixImport {
 public:
  MatrixImport(const std::filesystem::path& path, const ImportOptions& options)
      : path_(path.string()), file_(path), options_(options) {}

  Catalog read() && {
    chooseVariable();
    readImages();
    scaleGreyLevels();
    const Folding folding = chooseFolding();
    const std::vector<std::string> labels =
        labels_ != nullptr ? readLabels(file_, *labels_, images_.cols()) : labelsByRuns();
    for (const MatVariable& other : file_.variables()) {
      if (&other != variable_ && &other != labels_)
        catalog_.skipped.push_back({path_ + '#' + other.name, "a variable that is not used"});
    }

    const auto images = std::make_shared<const Matrix>(std::move(images_));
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
  [[noreturn]] void refuse(std::string_view cause) const { throw InputError(fmt::format("{}: {}", path_, cause)); }

  /// The largest matrix that is not named as labels are, or else the largest.
  void chooseVariable() {
    const auto merit = [](const MatVariable& it) { return std::pair(!isNamedAsLabels(it), it.elements()); };
    for (const MatVariable& candidate : file_.variables()) {
      const auto sides = std::ranges::count_if(candidate.shape, [](Index extent) { return extent > 1; });
      const bool usable = candidate.holdsNumbers() && sides >= 2 && candidate.elements() >= 2 * kFewestPixels;
      if (usable && (variable_ == nullptr || merit(candidate) > merit(*variable_))) variable_ = &candidate;
    }
    if (variable_ == nullptr) refuse("holds no matrix of images, such as fea or X");
    std::ranges::copy_if(variable_->shape, std::back_inserter(shape_), [](Index extent) { return extent > 1; });
    if (shape_.size() > 3)
      refuse(fmt::format("{} has {} dimensions; save grey images in two or three", variable_->name, shape_.size()));
  }

  [[nodiscard]] const MatVariable* labelsFor(Index count) const {
    return withContext(path_, [&] { return findLabels(file_, *variable_, count); });
  }

  /// The images are counted by the first extent or the last: the labels tell which, or else the pixels do.
  [[nodiscard]] bool imagesComeFirst(const Matrix& numbers) const {
    const MatVariable* ofFirst = labelsFor(shape_.front());
    const MatVariable* ofLast = labelsFor(shape_.back());
    const auto weight = [](const MatVariable* labels) { return labels == nullptr ? 0 : 1 + isNamedAsLabels(*labels); };
    if (weight(ofFirst) != weight(ofLast)) return weight(ofFirst) > weight(ofLast);
    const Index elements = numbers.size();
    if (const auto& given = options_.storedSize; given && shape_.front() != shape_.back()) {
      if (given->pixels() == elements / shape_.front()) return true;
      if (given->pixels() == elements / shape_.back()) return false;
    }
    // Neighbouring pixels are more alike than neighbouring images.
    const Matrix alongFirst = sampleOf(numbers.reshaped(shape_.front(), elements / shape_.front()));
    const Matrix alongLast = sampleOf(numbers.reshaped(elements / shape_.back(), shape_.back()).transpose());
    const auto step = [](const Matrix& lines) {
      const Index count = lines.rows() - 1;
      return lines.size() == 0 ? 0 : (lines.topRows(count) - lines.bottomRows(count)).cwiseAbs().mean();
    };
    return step(alongFirst) > step(alongLast);
  }

  void readImages() {
    images_ = file_.readFloats(variable_->name);
    const bool first = imagesComeFirst(images_);
    const Index count = first ? shape_.front() : shape_.back();
    const Index pixels = images_.size() / count;
    if (count > kMaxFiles) refuse(fmt::format("holds {} images; the limit is {}", count, kMaxFiles));
    if (pixels < kFewestPixels) refuse(fmt::format("{} has only {} numbers an image", variable_->name, pixels));
    images_.resize(first ? count : pixels, first ? pixels : count);  // Keeps the numbers, as their count is the same.
    if (first) images_.transposeInPlace();
    if (shape_.size() == 3) sliceHeight_ = shape_[first ? 1 : 0];

    labels_ = labelsFor(count);
    const auto stray = std::ranges::find_if(file_.variables(), [this](const MatVariable& it) {
      return &it != variable_ && isNamedAsLabels(it) && it.elements() > 1;
    });
    if (labels_ == nullptr && options_.runLength == 0 && stray != file_.variables().end()) {
      refuse(fmt::format("{} is {}x{}, which does not label the {} images of {}", stray->name, stray->rows(),
                         stray->columns(), count, variable_->name));
    }
    if (options_.runLength > 0) labels_ = nullptr;
  }

  /// To [0, 1]: by the usual white if the numbers fill much of its range, else by their own.
  void scaleGreyLevels() {
    float lowest = std::numeric_limits<float>::max();
    float highest = -lowest;
    for (const auto& image : images_.colwise()) {
      if (!image.allFinite()) continue;
      lowest = std::min(lowest, image.minCoeff());
      highest = std::max(highest, image.maxCoeff());
    }
    if (!(highest > lowest) || !std::isfinite(highest - lowest))
      refuse(variable_->name + " is constant, or holds no image of finite numbers");
    for (const float white : {1.0F, 255.0F, 65535.0F}) {
      if (lowest < 0 || highest > white || highest < white / 4) continue;
      images_ /= white;
      return;
    }
    const float black = std::min(lowest, 0.0F);
    images_ = (images_.array() - black) / (highest - black);
    catalog_.notes.push_back(fmt::format("Values from {:.4g} to {:.4g} are taken as black to white.", black, highest));
  }

  Folding chooseFolding() {
    const Index pixels = images_.rows();
    if (sliceHeight_ > 0) return {{static_cast<int>(pixels / sliceHeight_), static_cast<int>(sliceHeight_)}};
    const Matrix sample = sampleOf(images_);
    if (sample.size() == 0) refuse(variable_->name + " holds NaN or infinity in nearly every image");
    std::vector<std::string> sizes;
    for (const Folding& folding : possibleFoldings(sample)) {
      catalog_.sizeCandidates.push_back({folding.size, folding.fold(sample.col(0))});
      sizes.push_back(toString(folding.size));
    }
    const auto& given = options_.storedSize;
    if (given && given->pixels() == pixels) return foldingTo(*given, sample);
    if (const auto evident = given ? std::nullopt : evidentFolding(sample)) {
      catalog_.notes.push_back(fmt::format("The images are read as {}, {} by {}; --stored-size sets another size.",
                                           toString(evident->size), evident->byRows ? "row" : "column",
                                           evident->byRows ? "row" : "column"));
      return *evident;
    }
    throw UnknownStoredSize(
        fmt::format("{}: its images have {} pixels, {}; give their size with --stored-size WxH{}", path_, pixels,
                    given ? "which is not " + toString(*given) : "and their size is not evident",
                    sizes.empty() ? "" : ", such as " + listAlternatives(sizes)),
        std::move(catalog_.sizeCandidates));
  }

  std::vector<std::string> labelsByRuns() {
    const int length = options_.runLength > 0 ? options_.runLength : evidentRunLength(images_).value_or(1);
    if (options_.runLength == 0) {
      catalog_.warnings.push_back(
          {path_, length > 1 ? fmt::format("it has no labels; each run of {} images looks like one subject and is "
                                           "taken as one; --run-length changes that",
                                           length)
                             : "it has no labels; say with --run-length how many images in a row are of one subject"});
    }
    catalog_.labelledByRuns = true;
    std::vector<std::string> labels(images_.cols());
    for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = std::to_string(i / length + 1);
    return labels;
  }

  std::string path_;
  MatReader file_;
  const ImportOptions& options_;
  const MatVariable* variable_ = nullptr;
  const MatVariable* labels_ = nullptr;
  std::vector<Index> shape_;  // Of the images' variable, without extents of 1.
  Index sliceHeight_ = 0;     // Where the variable has three dimensions.
  Matrix images_;             // An image a column.
  Catalog catalog_{.labelled = true};
};

}  // namespace

Catalog catalogMatrix(const std::filesystem::path& file, const ImportOptions& options) {
  return MatrixImport(file, options).read();
}

}  // namespace loupe
