#include "core/image/eyes.h"
#include "core/image/normalization.h"
#include "core/image/occluder.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"

namespace loupe::testing {
namespace {

TEST(Size, IsReadWidthFirst) {
  EXPECT_EQ(parseSize("28x32"), (Size{28, 32}));
  EXPECT_EQ(parseSize("92 × 112"), (Size{92, 112}));
  for (const char* text : {"32", "0x4", "-3x4", "3x4x5", "999999999999x2", ""}) {
    EXPECT_THAT([&] { (void)parseSize(text); }, refusesWith("such as 28x32")) << text;
  }
}

TEST(Resize, AveragesWhenShrinking) {
  const Image stripes = Image::NullaryExpr(9, 9, [](Index, Index x) { return x % 3 == 1 ? 1.0F : 0.0F; });
  EXPECT_LT(largestDifference(resize(stripes, {3, 3}), Image::Constant(3, 3, 1.0F / 3)), 1e-6);
}

TEST(Normalization, CancelsAChangeOfExposure) {
  Random random(1);
  const Image bright = 0.55F + 0.1F * smoothPattern({32, 32}, 1.5, random);
  for (const auto method : {Normalization::Standardize, Normalization::Equalize, Normalization::TanTriggs}) {
    const Image normalised = normalize(bright, method);
    const GreyRange range = greyRangeOf(method);
    EXPECT_LT(largestDifference(normalize(0.6F * bright, method), normalised), 0.03);
    EXPECT_GT(normalised.maxCoeff() - normalised.minCoeff(), (range.white - range.black) / 2);
  }
}

TEST(Normalization, KeepsAFlatImageFlat) {
  for (const auto method : {Normalization::Standardize, Normalization::Equalize, Normalization::TanTriggs}) {
    for (const float grey : {0.0F, 0.37F, 1.0F}) {
      const Image result = normalize(Image::Constant(64, 64, grey), method);
      EXPECT_EQ(largestDifference(result, Image::Constant(64, 64, result(0, 0))), 0);
    }
  }
}

TEST(Occluder, DisguisesCoverTheEyesOrTheMouth) {
  const Size size{40, 48};
  const Point eye = standardEyes(size).left;
  const auto x = static_cast<Index>(centreOf(size).x + eye.x);
  const auto y = static_cast<Index>(centreOf(size).y + eye.y);
  EXPECT_TRUE(sunglassesMask(size)(y, x));
  EXPECT_TRUE(scarfMask(size)(40, 20));
  EXPECT_EQ(overlap(sunglassesMask(size), scarfMask(size)), 0);
  EXPECT_DOUBLE_EQ(overlap(rectangleMask(size, 0, 0, {4, 4}), rectangleMask(size, 2, 0, {4, 4})), 1.0 / 3);
}

}  // namespace
}  // namespace loupe::testing
