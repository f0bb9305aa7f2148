#include "core/io/project/perturbation_parameters.h"

#include <QString>
#include <QStringList>

#include <fmt/format.h>

#include "core/base/error.h"

namespace loupe {

Parameters parametersOf(Perturbation& perturbation) {
  const std::string equation = "z′ = r [cos α, sin α; −sin α, cos α] z + (Tx, Ty)";
  Pose& pose = perturbation.pose;
  return {
      {{"tx", "Tx", "Shifts the probe to the right.", "px", equation}, pose.tx, {-256, 256, 0.1}},
      {{"ty", "Ty", "Shifts the probe down.", "px", equation}, pose.ty, {-256, 256, 0.1}},
      {{"scale", "r", "Enlarges the probe about its centre.", "×", equation}, pose.scale, {0.25, 4, 0.01}},
      {{"angle", "α", "Turns the probe anticlockwise about its centre.", "°", equation}, pose.angle, {-180, 180, 0.5}},
      {{"border", "Border", "What the moved probe shows beyond the edge of its crop. The paper fills it with black."},
       perturbation.border,
       borderFillChoices()},
      {{"fill", "Occluder", "What the covered pixels show. Texture is the hardest to tell from a face."},
       perturbation.occluder.fill,
       occluderFillChoices()},
  };
}

std::string maskText(const Mask& mask) {
  if (mask.size() == 0) return {};
  std::vector<int> runs = {0};
  for (const bool covered : std::span(mask.data(), mask.size())) {
    if (covered == (runs.size() % 2 == 1)) runs.push_back(0);
    ++runs.back();
  }
  return fmt::format("{}:{}", toString(sizeOf(mask)), fmt::join(runs, ","));
}

Mask parseMask(std::string_view text) {
  // Any size would do, since a mask is stretched to its probe.
  constexpr Size kShapeSize{128, 128};
  if (text.empty()) return {};
  if (text == "sunglasses") return sunglassesMask(kShapeSize);
  if (text == "scarf") return scarfMask(kShapeSize);

  const auto malformed = [] {
    return InputError(R"(an occluder is "sunglasses", "scarf", or a size and runs that fill it, such as "4x2:1,2,5")");
  };
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) throw malformed();
  const Size size = parseSize(text.substr(0, colon));
  Mask mask(size.height, size.width);
  bool covered = false;
  Index filled = 0;
  for (const QString& word : QString::fromStdString(std::string(text.substr(colon + 1))).split(u',')) {
    bool isNumber = false;
    const int run = word.toInt(&isNumber);
    if (!isNumber || run < 0 || run > mask.size() - filled) throw malformed();
    std::fill_n(mask.data() + filled, run, covered);
    filled += run;
    covered = !covered;
  }
  if (filled != mask.size()) throw malformed();
  return mask;
}

}  // namespace loupe
