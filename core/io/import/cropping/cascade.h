#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/image/pose.h"

namespace cv {
class CascadeClassifier;
}

namespace loupe {

struct Detection {
  Point centre;  ///< From the image's centre.
  double side = 0;
  int votes = 0;  ///< The windows that agree on it.
};

/// One of OpenCV's Haar cascades, loaded when first used. Threads may share it.
class Cascade {
 public:
  struct Search {
    int smallest = 0;
    int largest = 0;
    double step = 1.15;  ///< From one window size to the next.
    int votes = 0;       ///< More than this many windows must agree; 0 gives every window on its own.
  };

  /// `name` is that of the file, without its folder.
  explicit Cascade(std::string name);
  ~Cascade();

  /// Throws std::runtime_error when the file is not installed.
  [[nodiscard]] std::vector<Detection> detect(const Image& image, const Search& search);

 private:
  std::unique_ptr<cv::CascadeClassifier> borrow();

  std::string name_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<cv::CascadeClassifier>> idle_;  // A classifier serves one thread at a time.
};

}  // namespace loupe
