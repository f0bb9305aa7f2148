#include "core/io/import/cropping/cascade.h"

#include <filesystem>
#include <stdexcept>

#include <opencv2/objdetect.hpp>

#include "core/image/opencv_view.h"

namespace loupe {

Cascade::Cascade(std::string name) : name_(std::move(name)) {}
Cascade::~Cascade() = default;

std::unique_ptr<cv::CascadeClassifier> Cascade::borrow() {
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    auto classifier = std::move(idle_.back());
    idle_.pop_back();
    return classifier;
  }
  const auto file = std::filesystem::path(FACELOUPE_CASCADES) / name_;
  auto classifier = std::make_unique<cv::CascadeClassifier>();
  // Not an InputError, which would be blamed on the photo in hand.
  if (!exists(file) || !classifier->load(file)) {
    throw std::runtime_error(file.string() + " is needed to find faces; install the package opencv-data");
  }
  return classifier;
}

std::vector<Detection> Cascade::detect(const Image& image, const Search& search) {
  cv::Mat bytes;
  cv::normalize(openCvView(image), bytes, 0, 255, cv::NORM_MINMAX, CV_8U);
  std::vector<cv::Rect> boxes;
  std::vector<int> votes;
  auto classifier = borrow();
  classifier->detectMultiScale(bytes, boxes, votes, search.step, search.votes, 0, {search.smallest, search.smallest},
                               {search.largest, search.largest});
  {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(classifier));
  }
  std::vector<Detection> detections;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const cv::Rect& box = boxes[i];
    const Point centre{box.x + (box.width - bytes.cols) / 2.0, box.y + (box.height - bytes.rows) / 2.0};
    detections.push_back({centre, static_cast<double>(box.width), i < votes.size() ? votes[i] : 1});
  }
  // OpenCV's order depends on its threads.
  std::ranges::sort(detections, std::greater(), [](const Detection& found) {
    return std::tuple(found.votes, found.side, found.centre.x, found.centre.y);
  });
  return detections;
}

}  // namespace loupe
