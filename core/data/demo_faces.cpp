#include "core/data/demo_faces.h"

#include <fmt/core.h>

#include "core/base/parallel.h"
#include "core/data/demo/portrait.h"
#include "core/image/eyes.h"

namespace loupe {
namespace {

/// Each person is photographed on this many days.
constexpr int kDays = 3;

/// Covers a surround. Small faces are drawn larger and then shrunk, as a camera would average them.
demo::Canvas blankCanvas(Size crop) {
  const int zoom = std::clamp(128 / std::max(crop.width, crop.height), 1, crop.height < 32 ? 4 : 2);
  const Size surround = surroundSize(crop);
  const Size size{surround.width * zoom, surround.height * zoom};
  const Point eye = standardEyes(crop).right;
  return {size, {centreOf(size).x, centreOf(size).y + eye.y * zoom}, static_cast<float>(eye.x * zoom)};
}

Image takePicture(demo::Canvas head, const demo::Person& person, Size size, Random& random) {
  paintFeatures(head, person, demo::drawExpression(random));
  Image picture = resize(photograph(head, demo::drawScene(random)), size);
  for (float& grey : picture.reshaped<Eigen::RowMajor>()) grey += static_cast<float>(random.uniform(-0.008, 0.008));
  return (picture.max(0).min(1) * 255).round() / 255;  // Saved as PNG, it is the same image.
}

}  // namespace

Dataset generateDemoFaces(const DemoOptions& options, const Progress& progress) {
  Dataset dataset{.name = "demo (synthetic faces)"};
  for (int subject = 1; subject <= options.subjects; ++subject)
    dataset.subjects.push_back(fmt::format("s{:02}", subject));
  dataset.faces.resize(static_cast<std::size_t>(options.subjects) * options.imagesPerSubject);

  const int days = std::min(kDays, options.imagesPerSubject);
  parallelFor(Index{options.subjects} * days, progress, "Drawing synthetic faces", [&](Index sitting) {
    const auto subject = static_cast<int>(sitting / days);
    const auto day = static_cast<int>(sitting % days);
    Random identity{options.seed, static_cast<Seed>(subject)};
    Random random{options.seed, static_cast<Seed>(subject), static_cast<Seed>(day)};
    const demo::Person person = demo::onAnotherDay(demo::drawPerson(identity), random);
    demo::Canvas head = blankCanvas(options.size);
    sculptHead(head, person);
    for (int shot = day; shot < options.imagesPerSubject; shot += kDays) {
      Face& face = dataset.faces[subject * options.imagesPerSubject + shot];
      face.surround = takePicture(head, person, surroundSize(options.size), random);
      face.image = middleOf(face.surround, options.size);
      face.subject = subject;
      face.origin = fmt::format("demo/{}/{}", dataset.subjects[subject], shot + 1);
    }
  });
  return dataset;
}

}  // namespace loupe
