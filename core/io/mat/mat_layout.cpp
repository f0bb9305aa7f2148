#include "core/io/mat/mat_layout.h"

#include <QDataStream>
#include <QFile>

namespace loupe {

MatLayout matLayoutOf(const std::filesystem::path& path) {
  constexpr qint64 kHeaderBytes = 128;
  constexpr qint64 kTagBytes = 8;
  QFile file(path);
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error) || !file.open(QIODevice::ReadOnly)) return MatLayout::Foreign;

  // The header ends with the version and "MI", both in the writer's byte order.
  const QByteArray header = file.read(kHeaderBytes);
  if (header.size() < kHeaderBytes) return header.startsWith("MATLAB ") ? MatLayout::Truncated : MatLayout::Foreign;
  const bool littleEndian = header.endsWith(QByteArrayView("\0\1IM", 4));
  if (header.endsWith(QByteArrayView("\0\2IM", 4)) || header.endsWith(QByteArrayView("\2\0MI", 4))) {
    return MatLayout::Whole;
  }
  if (!littleEndian && !header.endsWith(QByteArrayView("\1\0MI", 4))) return MatLayout::Foreign;

  QDataStream stream(&file);
  stream.setByteOrder(littleEndian ? QDataStream::LittleEndian : QDataStream::BigEndian);
  qint64 position = kHeaderBytes;
  while (position + kTagBytes <= file.size()) {
    quint32 type = 0;
    quint32 bytes = 0;
    file.seek(position);
    stream >> type >> bytes;
    if (bytes == 0) return MatLayout::Truncated;  // A download that broke off can leave zeros for the rest.
    position += kTagBytes + bytes;
  }
  return position == file.size() ? MatLayout::Whole : MatLayout::Truncated;
}

}  // namespace loupe
