#include "core/io/import/sources/photo.h"

#include "tests/io/import/import_test.h"

namespace loupe::testing {
namespace {

Image portrait() { return generateDemoFaces({.subjects = 1, .imagesPerSubject = 1, .size = {40, 48}}).faces[0].image; }

TEST(Photo, LosslessFormatsGiveExactlyValueOver255) {
  const Image image = portrait();
  for (const char* format : {"png", "pgm", "ppm", "bmp", "tiff", "webp"}) {
    EXPECT_EQ(largestDifference(decodePhoto(encoded(image, format)).pixels, image), 0) << format;
  }
  EXPECT_LT(largestDifference(decodePhoto(encoded(image, "jpeg")).pixels, image), 0.01);
}

TEST(Photo, ReadsGifAndAsciiPgm) {
  using namespace std::string_view_literals;
  const auto gif = "GIF89a\2\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0;"sv;
  EXPECT_THAT(decodePhoto(gif).pixels.reshaped(), ElementsAre(0, 1));
  EXPECT_THAT([&] { return decodePhoto(gif.substr(0, gif.size() - 4)); }, refusesWith("truncated GIF"));
  EXPECT_THAT(decodePhoto("P2\n# a comment\n2 1\n15\n15 0").pixels.reshaped(), ElementsAre(1, 0));
}

TEST(Photo, KeepsSixteenBits) {
  QImage deep(2, 1, QImage::Format_Grayscale16);
  std::ranges::copy(std::array<quint16, 2>{1000, 1001}, reinterpret_cast<quint16*>(deep.bits()));
  for (const char* format : {"png", "tiff"}) {
    EXPECT_THAT(decodePhoto(encoded(deep, format)).pixels.reshaped(), ElementsAre(1000 / 65535.0F, 1001 / 65535.0F));
  }
}

TEST(Photo, ColourBecomesItsLuma) {
  for (const auto format : {QImage::Format_RGB32, QImage::Format_ARGB32, QImage::Format_RGBA64}) {
    QImage colour(1, 1, format);
    colour.fill(QColor(200, 100, 50));
    EXPECT_NEAR(decodePhoto(encoded(colour)).pixels(0, 0), (0.299 * 200 + 0.587 * 100 + 0.114 * 50) / 255, 0.003);
  }
}

TEST(Photo, IsTurnedUprightByExif) {
  using namespace std::string_view_literals;
  const Image image = portrait();
  const auto turnRight =
      "\xff\xe1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"sv;
  const std::string bytes = encoded(toQImage(image).transformed(QTransform().rotate(-90)), "jpeg").insert(2, turnRight);
  const Photo photo = decodePhoto(bytes);
  ASSERT_EQ(photo.size, sizeOf(image));
  EXPECT_LT(largestDifference(photo.pixels, image), 0.01);
  EXPECT_EQ(sizeOf(decodePhoto(bytes, 24).pixels), (Size{20, 24}));
}

TEST(Photo, ALargeOneIsReducedButKeepsItsSize) {
  for (const char* format : {"jpeg", "png"}) {
    const Photo photo = decodePhoto(encoded(resize(portrait(), {400, 480}), format), 100);
    EXPECT_EQ(photo.size, (Size{400, 480}));
    EXPECT_EQ(sizeOf(photo.pixels), (Size{100, 120}));
    EXPECT_LT(largestDifference(photo.pixels, resize(portrait(), {100, 120})), 0.06);
  }
}

TEST(Photo, EveryFormatIsRefusedWhenTruncated) {
  for (const char* format : {"png", "pgm", "jpeg", "bmp", "tiff", "webp"}) {
    const std::string bytes = encoded(portrait(), format);
    for (const double share : {0.3, 0.6, 0.9}) {
      EXPECT_THROW(std::ignore = decodePhoto(bytes.substr(0, static_cast<std::size_t>(share * bytes.size()))),
                   InputError)
          << format << share;
    }
  }
  EXPECT_THAT([] { return decodePhoto("P2 2 2 255 1 2 3"); }, refusesWith("truncated"));
}

TEST(Photo, DamageInsideAJpegIsNoticed) {
  const std::string bytes = encoded(portrait(), "jpeg");
  EXPECT_EQ(decodePhoto(bytes).doubt, "");
  EXPECT_THAT([&] { return decodePhoto(std::string(bytes).erase(bytes.size() / 2, 400)); }, refusesWith("damaged"));
  EXPECT_THAT(decodePhoto(std::string(bytes).insert(bytes.size() - 2, 40, '\0')).doubt, HasSubstr("may be damaged"));
}

TEST(Photo, SaysWhenOnlyTheFirstOfSeveralIsRead) {
  using namespace std::string_literals;
  const auto frame = ",\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0"s;
  const auto head = "GIF89a\2\0\1\0\x80\0\0\0\0\0\xff\xff\xff"s;
  EXPECT_THAT(decodePhoto(head + frame + frame + ';').doubt, HasSubstr("holds 2 images"));

  // Two directories for one pixel: its width, height, bits, black level, offset and length.
  std::string tiff = "II*\0\x0a\0\0\0\xff\0"s;
  for (const char next : {'\x58', '\0'}) {
    tiff += "\6\0"s;
    for (const auto& [tag, value] : {std::pair{'\0', '\1'}, {1, 1}, {2, 8}, {6, 1}, {17, 8}, {23, 1}}) {
      tiff += {tag, 1, 3, 0, 1, 0, 0, 0, value, 0, 0, 0};
    }
    tiff += {next, 0, 0, 0};
  }
  EXPECT_THAT(decodePhoto(tiff).doubt, HasSubstr("holds 2 images"));
}

TEST(Photo, DataAfterAJpegIsIgnored) {
  EXPECT_EQ(decodePhoto(encoded(portrait(), "jpeg") + "a phone's film clip").size, (Size{40, 48}));
}

TEST(Photo, RefusesClutterAndTooManyPixels) {
  EXPECT_THAT([] { return decodePhoto(R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)"); },
              refusesWith("not a PGM"));
  EXPECT_THAT([] { return decodePhoto(""); }, refusesWith("empty"));
  EXPECT_THAT([] { return decodePhoto("P5 20000 20000 255 "); }, refusesWith("250 megapixels"));
}

}  // namespace
}  // namespace loupe::testing
