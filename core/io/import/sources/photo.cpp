#include "core/io/import/sources/photo.h"

#include <QFile>
#include <QImageReader>
#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include <fcntl.h>
#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include "core/base/error.h"
#include "core/image/opencv_view.h"
#include "core/io/import/options/import_limits.h"

namespace loupe {
namespace {

constexpr qint64 kHeadBytes = 64;

/// Bytes in memory that notice a decoder asking for more than there are. Qt's JPEG, GIF and BMP decoders make up the
/// rest of a truncated image and report success.
class WatchedBytes : public QIODevice {
 public:
  explicit WatchedBytes(std::string_view bytes) : bytes_(bytes) { QIODevice::open(ReadOnly | Unbuffered); }

  [[nodiscard]] qint64 size() const override { return std::ssize(bytes_); }
  void forgetReads() { cutShort_ = starved_ = false; }
  /// JPEG and GIF are read in blocks, so their last read is always short.
  [[nodiscard]] bool ranOutFor(const QByteArray& format) const {
    return format == "bmp" ? cutShort_ : starved_ && (format == "jpeg" || format == "gif");
  }

 protected:
  qint64 readData(char* data, qint64 wanted) override {
    const qint64 count = pos() < size() ? static_cast<qint64>(bytes_.copy(data, wanted, pos())) : 0;
    cutShort_ |= count < wanted;
    starved_ |= count == 0 && wanted > 0;
    return count;
  }
  qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }

 private:
  std::string_view bytes_;
  bool cutShort_ = false;
  bool starved_ = false;
};

/// Collects what Qt's decoders log on this thread. It is their only sign of damage inside a JPEG, and it names no file.
class DecoderLog {
 public:
  DecoderLog() {
    static std::once_flag installed;
    std::call_once(installed, [] { previous = qInstallMessageHandler(handle); });
    listening = this;
  }
  ~DecoderLog() { listening = nullptr; }
  DecoderLog(const DecoderLog&) = delete;
  DecoderLog& operator=(const DecoderLog&) = delete;

  [[nodiscard]] qsizetype count(const char* words) const { return lines_.filter(words).size(); }

 private:
  static void handle(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (listening != nullptr) {
      listening->lines_ << message;
    } else if (const QtMessageHandler passOn = previous) {
      passOn(type, context, message);
    }
  }

  static inline std::atomic<QtMessageHandler> previous = nullptr;  // Other threads may log while it is being set.
  static inline thread_local DecoderLog* listening = nullptr;
  QStringList lines_;
};

/// Left to itself Qt would also try SVG, icon and other decoders, which take clutter for images.
bool chooseDecoder(QImageReader& reader, QIODevice& device) {
  reader.setAutoDetectImageFormat(false);
  return std::ranges::any_of(std::array{"png", "pgm", "jpeg", "gif", "bmp", "tiff", "webp"}, [&](const char* format) {
    device.reset();  // The GIF decoder reads on while it makes up its mind.
    reader.setDevice(&device);
    reader.setFormat(format);
    return reader.canRead();
  });
}

/// By name, QFile opens only paths that are UTF-8.
bool openByBytes(QFile& file, const std::filesystem::path& path) {
  const int handle = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  return handle >= 0 && file.open(handle, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
}

/// One channel of 8 or 16 bits. The result may share the image's pixels.
cv::Mat greyLevels(QImage& image) {
  const bool grey = image.format() == QImage::Format_Grayscale8 || image.format() == QImage::Format_Grayscale16;
  const bool deep = image.depth() > (grey ? 8 : 32);
  if (!grey) image.convertTo(deep ? QImage::Format_RGBX64 : QImage::Format_RGBX8888);
  cv::Mat levels(image.height(), image.width(), CV_MAKETYPE(deep ? CV_16U : CV_8U, grey ? 1 : 4), image.bits(),
                 image.bytesPerLine());
  if (!grey) cv::cvtColor(levels, levels, cv::COLOR_RGBA2GRAY);
  return levels;
}

Image toPixels(QImage image, int detail) {
  cv::Mat levels = greyLevels(image);
  if (const int step = std::max(levels.cols, levels.rows) / detail; step > 1) {
    cv::resize(levels, levels, {std::max(1, levels.cols / step), std::max(1, levels.rows / step)}, 0, 0,
               cv::INTER_AREA);
  }
  Image pixels(levels.rows, levels.cols);
  levels.convertTo(openCvView(pixels), CV_32F);
  pixels /= levels.depth() == CV_16U ? 65535.0F : 255.0F;
  return pixels;
}

}  // namespace

Photo decodePhoto(std::string_view bytes, int detail) {
  // The limit on pixels below takes the place of Qt's, which refuses a photo of 70 megapixels.
  [[maybe_unused]] static const bool raised = (QImageReader::setAllocationLimit(kMaxPhotoPixels * 8 >> 20), true);
  if (bytes.empty()) throw InputError("an empty file");
  const DecoderLog log;
  WatchedBytes device(bytes);
  QImageReader reader;
  if (!chooseDecoder(reader, device)) throw InputError(std::string(kNotAnImage));
  const QByteArray format = reader.format();
  const auto damaged = [&format] {
    return InputError(fmt::format("a damaged or truncated {} image{}", format.toUpper().toStdString(),
                                  format == "tiff" ? ", or one of more than 16 bits" : ""));
  };

  const int pages = reader.imageCount();  // First, or the TIFF decoder counts from the middle of the file.
  QSize size = reader.size();
  if (size.isEmpty()) throw damaged();
  if (qint64{size.width()} * size.height() > kMaxPhotoPixels) {
    throw InputError(fmt::format("has {}x{} pixels; the limit is {} megapixels", size.width(), size.height(),
                                 kMaxPhotoPixels / 1'000'000));
  }
  // JPEG alone can be decoded at a fraction of its size, and of its cost.
  const int step = format == "jpeg" ? std::clamp(std::max(size.width(), size.height()) / detail, 1, 8) : 1;
  if (step > 1) reader.setScaledSize(QSize(size.width() / step, size.height() / step).expandedTo({1, 1}));
  reader.setAutoTransform(true);
  if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) size.transpose();

  // Huge images take turns, so that memory does not grow with the number of cores.
  static std::mutex huge;
  std::unique_lock turn(huge, std::defer_lock);
  if (qint64{size.width()} * size.height() / step / step > 30'000'000) turn.lock();
  device.forgetReads();
  QImage image = reader.read();
  // Some cameras pad their files, so spare bytes alone do not prove damage.
  const qsizetype paddings = log.count("extraneous bytes");
  if (image.isNull() || device.ranOutFor(format) || log.count("Corrupt JPEG") > paddings) throw damaged();
  Photo photo{toPixels(std::move(image), detail), {size.width(), size.height()}};
  if (paddings > 0) photo.doubt = "it has bytes that belong to no pixel, so it may be damaged";
  if (pages > 1) photo.doubt = fmt::format("it holds {} images, and only the first is read", pages);
  return photo;
}

PhotoLoader fileLoader(std::filesystem::path file) {
  return [path = std::move(file)](int detail) {
    QFile opened;
    if (!openByBytes(opened, path)) throw InputError("cannot be read: " + std::generic_category().message(errno));
    // The head is enough to refuse a film or other large clutter.
    const bool clutter = opened.size() > (1 << 20) && !isImageFile(path);
    if (!clutter && opened.size() > kMaxPhotoBytes) {
      throw InputError(fmt::format("has {} bytes; the limit for an image is {}", opened.size(), kMaxPhotoBytes));
    }
    const QByteArray bytes = opened.read(clutter ? kHeadBytes : opened.size());
    return decodePhoto({bytes.constData(), static_cast<std::size_t>(bytes.size())}, detail);
  };
}

bool startsAsImage(std::string_view head) {
  const DecoderLog silenced;
  WatchedBytes device(head);
  QImageReader reader;
  return chooseDecoder(reader, device);
}

bool isImageFile(const std::filesystem::path& file) {
  QFile opened;
  return !openByBytes(opened, file) || startsAsImage(opened.read(kHeadBytes).toStdString());
}

}  // namespace loupe
