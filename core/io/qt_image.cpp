#include "core/io/qt_image.h"

#include <QBuffer>

#include "core/base/error.h"
#include "core/io/files.h"

namespace loupe {

QImage toQImage(const Image& image, GreyRange range) {
  const Size size = sizeOf(image);
  QImage grey(size.width, size.height, QImage::Format_Grayscale8);
  const float gain = 255 / (range.white - range.black);
  for (int y = 0; y < size.height; ++y) {
    Eigen::Map<Eigen::Array<uchar, 1, Eigen::Dynamic>>(grey.scanLine(y), size.width) =
        ((image.row(y) - range.black) * gain).round().max(0).min(255).cast<uchar>();
  }
  return grey;
}

void savePng(const std::filesystem::path& path, const QImage& image) {
  QBuffer buffer;
  if (!image.save(&buffer, "PNG")) throw InputError(path.string() + ": the picture cannot be encoded as PNG");
  saveFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

}  // namespace loupe
