#include "core/io/import/sources/matrix_images.h"

#include <QString>
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/base/error_context.h"
#include "core/io/import/options/import_limits.h"
#include "core/io/import/sources/matrix_labels.h"

namespace loupe {
namespace {

constexpr Index kFewestPixels = 16;

std::vector<Index> extentsOf(const MatVariable& variable) {
  std::vector<Index> extents = variable.shape;
  std::erase(extents, 1);
  return extents;
}

bool couldHoldImages(const MatVariable& variable) {
  return variable.holdsNumbers() && extentsOf(variable).size() >= 2 && variable.elements() >= 2 * kFewestPixels;
}

/// The largest matrix that is not named as labels are, or else the largest; with its twin, the training set first.
std::vector<const MatVariable*> imageVariablesOf(const MatReader& file) {
  const auto merit = [](const MatVariable* it) { return std::pair(labelLikeness(*it) == 0, it->elements()); };
  std::vector<const MatVariable*> usable;
  for (const MatVariable& variable : file.variables()) {
    if (couldHoldImages(variable)) usable.push_back(&variable);
  }
  if (usable.empty()) {
    throw InputError(
        "holds no matrix of images, such as fea or X; structs, cell arrays and complex numbers are not read");
  }
  const MatVariable* largest = std::ranges::max(usable, {}, merit);
  const auto asTraining = [](const MatVariable* it) {
    return QString::fromStdString(it->name).toLower().replace("test", "train");
  };
  std::erase_if(usable, [&](const MatVariable* it) {
    return it != largest && (asTraining(it) != asTraining(largest) || sideOf(*it) == sideOf(*largest));
  });
  std::ranges::stable_sort(usable, {}, [](const MatVariable* it) { return sideOf(*it); });
  return usable;
}

/// Reads one variable.
class ImageVariable {
 public:
  ImageVariable(const std::filesystem::path& path, const MatReader& file, const MatVariable& variable,
                const ImportOptions& options)
      : path_(path), file_(file), variable_(variable), options_(options), shape_(extentsOf(variable)) {}

  MatrixImages read() && {
    Matrix numbers = file_.readFloats(variable_.name);
    if (shape_.size() > 3) numbers = toGrey(numbers);
    const bool first = imagesComeFirst(numbers);
    const Index count = first ? shape_.front() : shape_.back();
    const Index pixels = numbers.size() / count;
    if (count > kMaxFiles) refuse(fmt::format("holds {} images; the limit is {}", count, kMaxFiles));
    if (pixels < kFewestPixels) refuse(fmt::format("{} has only {} numbers an image", variable_.name, pixels));
    numbers.resize(first ? count : pixels, first ? pixels : count);  // Keeps the numbers, as their count is the same.
    if (first) numbers.transposeInPlace();

    MatrixImages images{std::move(numbers), shape_.size() == 3 ? shape_[first ? 1 : 0] : 0, {}, {variable_.name}};
    if (options_.runLength == 0) label(images);
    return images;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const { throw InputError(fmt::format("{}: {}", path_, cause)); }

  /// Takes the extent of red, green and blue out of the shape.
  Matrix toGrey(const Matrix& numbers) {
    const auto channels = std::find(shape_.begin() + 1, shape_.end(), 3);
    if (shape_.size() > 4 || channels == shape_.end()) {
      refuse(fmt::format("{} is {}, which is no stack of grey or RGB images", variable_.name, fmt::join(shape_, "x")));
    }
    const Index stride = std::accumulate(shape_.begin(), channels, Index{1}, std::multiplies());
    shape_.erase(channels);
    const auto planes = numbers.reshaped(3 * stride, numbers.size() / (3 * stride));
    return 0.299F * planes.topRows(stride) + 0.587F * planes.middleRows(stride, stride) +
           0.114F * planes.bottomRows(stride);
  }

  [[nodiscard]] const MatVariable* labelsFor(Index count) const {
    if (options_.runLength > 0) return nullptr;
    return withContext(path_, [&] { return findLabels(file_, variable_, count); });
  }

  /// The images are counted by the first extent or the last: the labels tell which, or else the pixels do.
  [[nodiscard]] bool imagesComeFirst(const Matrix& numbers) const {
    const auto weight = [this](Index count) {
      const MatVariable* labels = labelsFor(count);
      return labels == nullptr ? -1 : labelLikeness(*labels);
    };
    if (weight(shape_.front()) != weight(shape_.back())) return weight(shape_.front()) > weight(shape_.back());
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

  void label(MatrixImages& images) const {
    const Index count = images.columns.cols();
    const MatVariable* labels = labelsFor(count);
    if (labels == nullptr || labelLikeness(*labels) == 0) refuseMisfitLabels(count);
    if (labels == nullptr) return;
    images.labels = readLabels(file_, *labels, count);
    if (std::ranges::all_of(images.labels, &std::string::empty)) {
      refuse(fmt::format("{} labels no image; it must be texts, numbers below 2^53, or one-hot", labels->name));
    }
    images.variables.push_back(labels->name);
    if (labelLikeness(*labels) == 0) {
      images.doubts.push_back(fmt::format("no variable is named as labels are, so {} is taken for them", labels->name));
    }
  }

  void refuseMisfitLabels(Index count) const {
    for (const MatVariable& other : file_.variables()) {
      if (&other == &variable_ || labelLikeness(other) < kUsualLabels || other.elements() < 2) continue;
      refuse(fmt::format("{} is {}x{}, which does not label the {} images of {}", other.name, other.rows(),
                         other.columns(), count, variable_.name));
    }
  }

  std::string path_;
  const MatReader& file_;
  const MatVariable& variable_;
  const ImportOptions& options_;
  std::vector<Index> shape_;  // Without extents of 1.
};

void append(MatrixImages& images, const MatrixImages& more) {
  if (more.columns.rows() != images.columns.rows() || more.labels.empty() != images.labels.empty()) {
    throw InputError(fmt::format("{} and {} cannot be joined: their images differ in size, or only one has labels",
                                 images.variables.front(), more.variables.front()));
  }
  images.columns.conservativeResize(Eigen::NoChange, images.columns.cols() + more.columns.cols());
  images.columns.rightCols(more.columns.cols()) = more.columns;
  for (const auto list : {&MatrixImages::labels, &MatrixImages::variables, &MatrixImages::doubts}) {
    std::ranges::copy(more.*list, std::back_inserter(images.*list));
  }
}

}  // namespace

MatrixImages readMatrixImages(const std::filesystem::path& path, const MatReader& file, const ImportOptions& options) {
  const auto variables = withContext(path, [&file] { return imageVariablesOf(file); });
  MatrixImages images = ImageVariable(path, file, *variables.front(), options).read();
  for (const MatVariable* twin : std::span(variables).subspan(1)) {
    const MatrixImages more = ImageVariable(path, file, *twin, options).read();
    withContext(path, [&] { append(images, more); });
  }
  return images;
}

}  // namespace loupe
