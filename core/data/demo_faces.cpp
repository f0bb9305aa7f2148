#include "core/data/demo_faces.h"

#include <cmath>

#include <fmt/core.h>

#include "core/image/eyes.h"

namespace loupe {

Dataset generateDemoFaces(const DemoOptions& options, const Progress& progress) {
  Dataset dataset{"demo (synthetic faces)", {}, {}};
  const Size size = options.size;
  const int margin = size.height / 4;
  const Eyes eyes = standardEyes(size);
  for (int subject = 0; subject < options.subjects; ++subject) {
    progress.report(1.0 * subject / options.subjects, "Drawing synthetic faces");
    dataset.subjects.push_back(fmt::format("s{:02}", subject + 1));
    for (int shot = 0; shot < options.imagesPerSubject; ++shot) {
      Random who{options.seed, static_cast<Seed>(subject)};
      Random how{options.seed, static_cast<Seed>(subject), static_cast<Seed>(shot)};
      Image all = Image::Constant(size.height + 2 * margin, size.width + 2 * margin, 0.15F);
      const Point centre = centreOf(sizeOf(all));
      const auto spot = [&](double u, double v, double width, double height, double grey) {
        for (Index i = 0; i < all.size(); ++i) {
          const double x = ((i % all.cols() - centre.x) / eyes.right.x - u) / width;
          const double y = ((i / all.cols() - centre.y - eyes.right.y) / eyes.right.x - v) / height;
          all(i) += static_cast<float>(grey * std::exp(-x * x - y * y));
        }
      };
      spot(how.uniform(-0.5, 0.5), 0.6, who.uniform(2.2, 3), 3.5, 0.6);
      for (const double side : {-1, 1}) spot(side, 0, 0.45, 0.25, -0.4);
      spot(0, who.uniform(2, 2.5), how.uniform(0.7, 1), 0.2, -0.3);
      for (int i = 0; i < 16; ++i) spot(who.uniform(-2, 2), who.uniform(-1.5, 3), 0.4, 0.3, who.uniform(-0.15, 0.15));
      for (int i = 0; i < 10; ++i) spot(how.uniform(-2, 2), how.uniform(-1.5, 3), 0.8, 0.8, how.uniform(-0.15, 0.15));
      all = all.max(0).min(1);
      dataset.faces.push_back({all.block(margin, margin, size.height, size.width), subject,
                               fmt::format("demo/{}/{}", dataset.subjects.back(), shot + 1), all});
    }
  }
  return dataset;
}

}  // namespace loupe
