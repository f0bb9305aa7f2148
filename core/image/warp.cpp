#include "core/image/warp.h"

#include <opencv2/imgproc.hpp>

#include "core/image/opencv_view.h"

namespace loupe {

Image undoPose(const Image& seen, const Pose& pose, Size size, Border border) {
  const Point from = centreOf(size);
  const Point to = centreOf(sizeOf(seen));
  const Point corner = pose({-from.x, -from.y});
  const cv::Matx23d toSeen(pose.a(), pose.b(), corner.x + to.x, -pose.b(), pose.a(), corner.y + to.y);
  const int mode = border == Border::Zero        ? cv::BORDER_CONSTANT
                   : border == Border::Replicate ? cv::BORDER_REPLICATE
                                                 : cv::BORDER_REFLECT;
  Image aligned(size.height, size.width);
  cv::warpAffine(openCvView(seen), openCvView(aligned), toSeen, {size.width, size.height},
                 cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, mode);
  return aligned;
}

Image applyPose(const Image& aligned, const Pose& pose, Size size, Border border) {
  return undoPose(aligned, pose.inverse(), size, border);
}

Mask undoPose(const Mask& seen, const Pose& pose) {
  return undoPose(seen.cast<float>(), pose, sizeOf(seen), Border::Zero) >= 0.5F;
}

Mask applyPose(const Mask& aligned, const Pose& pose) { return undoPose(aligned, pose.inverse()); }

}  // namespace loupe
