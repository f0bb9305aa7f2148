#pragma once

#include <QImage>
#include <filesystem>

#include "core/image/normalization.h"

namespace loupe {

/// 8-bit grey, clipped to the range.
[[nodiscard]] QImage toQImage(const Image& image, GreyRange range = {});

/// Saves a PNG atomically. Throws InputError, naming the file.
void savePng(const std::filesystem::path& path, const QImage& image);

}  // namespace loupe
