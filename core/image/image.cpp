#include "core/image/image.h"

#include <regex>

#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include "core/base/error.h"
#include "core/image/opencv_view.h"

namespace loupe {

std::string toString(Size size) { return fmt::format("{}x{}", size.width, size.height); }

Size parseSize(std::string_view text) {
  static const std::regex pattern(R"( *([1-9]\d{0,4}) *(?:x|X|×) *([1-9]\d{0,4}) *)");
  std::match_results<std::string_view::const_iterator> parts;
  if (text.size() > 32 || !std::regex_match(text.begin(), text.end(), parts, pattern)) {
    throw InputError(fmt::format(R"("{}" is not a size; give width and height, such as 28x32)", text));
  }
  return {std::stoi(parts[1]), std::stoi(parts[2])};
}

Image toImage(const Eigen::Ref<const Vector>& pixels, Size size) {
  return Eigen::Map<const Image>(pixels.data(), size.height, size.width);
}

Matrix toColumns(std::span<const Image> images) {
  Matrix columns(images.empty() ? 0 : images.front().size(), std::ssize(images));
  for (Index i = 0; i < columns.cols(); ++i) columns.col(i) = asVector(images[i]);
  return columns;
}

Image resize(const Image& image, Size size) {
  if (sizeOf(image) == size) return image;
  const bool shrinking = size.width <= image.cols() && size.height <= image.rows();
  Image resized(size.height, size.width);
  cv::resize(openCvView(image), openCvView(resized), {size.width, size.height}, 0, 0,
             shrinking ? cv::INTER_AREA : cv::INTER_LINEAR);
  return resized;
}

Image blur(const Image& image, double sigma) {
  Image blurred(image.rows(), image.cols());
  cv::GaussianBlur(openCvView(image), openCvView(blurred), {}, sigma, sigma, cv::BORDER_REPLICATE);
  return blurred;
}

}  // namespace loupe
