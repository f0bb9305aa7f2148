#include "core/io/import/cropping/face_finder.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/image/normalization.h"
#include "core/io/import/cropping/cascade.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/import/cropping/median.h"

namespace loupe {
namespace {

constexpr int kSmallestFace = 24;  // About the cascade's own window.
constexpr int kCertainVotes = 12;

// In widths of a detected face, from its centre; measured against the eye marks of the Yale faces.
constexpr Eyes kUsualEyes{{-0.185, -0.098}, {0.185, -0.098}};
constexpr double kEyeBelowDetection = 0.038;  // The eye cascades take in the brow.

/// One way of looking at a photo.
struct Look {
  int side = 0;  ///< The photo's longer side is reduced to this.
  double angle = 0;
  bool equalize = false;
};
// Cheapest first: most photos need only the first.
constexpr std::array kLooks = {Look{240}, Look{400, 0, true}, Look{320, 25}, Look{320, -25}, Look{kUsualDetail}};

/// The middle of the detections near where an eye should be, if there are enough of them.
std::optional<Point> voteForEye(std::span<const Point> detections, Point usual) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Point& eye : detections) {
    if (std::hypot(eye.x - usual.x, eye.y - usual.y) > 0.11) continue;
    xs.push_back(eye.x);
    ys.push_back(eye.y);
  }
  if (xs.size() < 4) return std::nullopt;
  return Point{median(xs), median(ys)};
}

/// `box` takes face widths from the face's centre to the photo's pixels from its centre.
FoundFace findEyes(const Photo& photo, const Pose& box) {
  // These two know closed eyes and glasses, and each finds either eye.
  static std::array cascades = {Cascade("haarcascade_lefteye_2splits.xml"),
                                Cascade("haarcascade_righteye_2splits.xml")};
  constexpr Size kBand{100, 56};
  constexpr Pose kBandToFace{.ty = -0.125, .scale = 1.0 / 112};
  const Image band = cutOut(photo, box * kBandToFace, kBand);
  std::vector<Point> detections;
  for (Cascade& cascade : cascades) {
    for (const Detection& eye : cascade.detect(band, {.smallest = 20, .largest = 42, .step = 1.08})) {
      const Point centre = kBandToFace(eye.centre);
      detections.push_back({centre.x, centre.y + kEyeBelowDetection});
    }
  }
  const auto left = voteForEye(detections, kUsualEyes.left);
  const auto right = voteForEye(detections, kUsualEyes.right);
  const Eyes eyes{left.value_or(kUsualEyes.left), right.value_or(kUsualEyes.right)};
  return {.eyes = eyesOf(box, photo.size, eyes), .width = box.scale, .eyesSeen = left && right};
}

std::optional<FoundFace> lookForFace(const Photo& photo, const Look& look) {
  static Cascade cascade("haarcascade_frontalface_alt2.xml");
  const int longer = std::max(photo.size.width, photo.size.height);
  const Pose toPhoto{.scale = 1.0 * longer / std::clamp(longer, 64, look.side), .angle = look.angle};
  // The cascade needs some room around a face that fills the image.
  const double room = 0.3 * std::min(photo.size.width, photo.size.height);
  const Size size{static_cast<int>((photo.size.width + room) / toPhoto.scale),
                  static_cast<int>((photo.size.height + room) / toPhoto.scale)};
  if (std::min(size.width, size.height) < kSmallestFace) return std::nullopt;
  Image view = cutOut(photo, toPhoto, size);
  if (look.equalize) view = normalize(view, Normalization::Equalize);

  auto faces = cascade.detect(view, {.smallest = kSmallestFace, .votes = 2});
  if (faces.empty()) return std::nullopt;
  const int enough = std::min(faces.front().votes, kCertainVotes);
  std::erase_if(faces, [enough](const Detection& face) { return face.votes < enough; });
  const Detection face = std::ranges::max(faces, {}, &Detection::side);

  FoundFace found = findEyes(photo, toPhoto * Pose{face.centre.x, face.centre.y, face.side});
  found.certain = face.votes >= kCertainVotes || (found.eyesSeen && face.votes >= 5);
  found.alone = std::ranges::none_of(faces, [&face](const Detection& other) {
    return std::hypot(other.centre.x - face.centre.x, other.centre.y - face.centre.y) > 0.7 * face.side;
  });
  return found;
}

}  // namespace

std::optional<FoundFace> findFace(const Photo& photo) {
  const auto merit = [](const std::optional<FoundFace>& face) {
    return face ? 1 + 2 * face->certain + face->eyesSeen : 0;
  };
  std::optional<FoundFace> best;
  for (const Look& look : kLooks) {
    if (look.side == kUsualDetail && best && best->certain) break;
    if (const auto face = lookForFace(photo, look); merit(face) > merit(best)) best = face;
    if (best && best->certain && best->eyesSeen) break;
  }
  return best;
}

ShotVerdict judgeShot(const Photo& photo) {
  const auto [shorter, longer] = std::minmax(photo.size.width, photo.size.height);
  if (shorter < 2 * kSmallestFace) return {};
  const auto face = longer <= kLooks.front().side ? lookForFace(photo, kLooks.front()) : findFace(photo);
  if (!face) return {Shot::Unclear};
  if (face->width > 0.58 * photo.size.width && face->width > 0.45 * photo.size.height) return {Shot::FaceCrop, face};
  return face->certain ? ShotVerdict{Shot::Photo, face} : ShotVerdict{Shot::Unclear};
}

Eyes framingOf(std::span<const Image* const> crops) {
  const Size size = sizeOf(*crops.front());
  Image sum = Image::Zero(size.height, size.width);
  for (const Image* crop : crops) sum += *crop;
  const auto face = findFace({sum, size});
  if (!face || !face->eyesSeen) return standardEyes(size);
  const double y = (face->eyes.left.y + face->eyes.right.y) / 2 - centreOf(size).y;
  return {{face->eyes.left.x - centreOf(size).x, y}, {face->eyes.right.x - centreOf(size).x, y}};
}

}  // namespace loupe
