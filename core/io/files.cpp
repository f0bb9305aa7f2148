#include "core/io/files.h"

#include <QFile>
#include <QSaveFile>

#include <fmt/core.h>

#include "core/base/error.h"

namespace loupe {

std::string readFile(const std::filesystem::path& path, std::uintmax_t limit) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) {
    throw InputError(fmt::format("{}: cannot be read: {}", path.string(), file.errorString().toStdString()));
  }
  if (static_cast<std::uintmax_t>(file.size()) > limit) {
    throw InputError(
        fmt::format("{}: has {} bytes; the limit for such a file is {}", path.string(), file.size(), limit));
  }
  // A device or pipe has no size, so the limit bounds the read too.
  return (file.size() > 0 ? file.readAll() : file.read(static_cast<qint64>(limit))).toStdString();
}

void saveFile(const std::filesystem::path& path, std::string_view bytes) {
  QSaveFile file(QFile::decodeName(path.c_str()));
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), static_cast<qint64>(bytes.size())) < 0 ||
      !file.commit()) {
    throw InputError(fmt::format("{}: cannot be saved: {}", path.string(), file.errorString().toStdString()));
  }
}

void makeFolder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw InputError(fmt::format("{}: the folder cannot be made: {}", path.string(), error.message()));
}

}  // namespace loupe
