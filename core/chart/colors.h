#pragma once

#include <cstdint>

namespace loupe {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Rgb&) const = default;
};

/// Each changes evenly in lightness, and is safe for colour-blind readers.
enum class ColorMap {
  Sequential,  ///< Viridis: dark blue for 0 to yellow for 1.
  Diverging,   ///< Blue for 0, white for 0.5, red for 1.
};

/// Clamps `fraction` to [0, 1]. A table look-up, so it is fit for every pixel of an image.
[[nodiscard]] Rgb mapColor(ColorMap map, double fraction);

/// Okabe and Ito's colours that colour-blind readers tell apart, repeating after kCategoryColors:
/// blue, vermilion, green, orange, purple, sky blue and grey.
[[nodiscard]] Rgb categoryColor(int index);
inline constexpr int kCategoryColors = 7;

}  // namespace loupe
