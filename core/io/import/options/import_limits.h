#pragma once

#include <cstdint>

namespace loupe {

// Input past these limits is refused at once. docs/datasets.md states them.
inline constexpr std::int64_t kMaxPhotoPixels = 250'000'000;
inline constexpr std::int64_t kMaxPhotoBytes = std::int64_t{1} << 30;
inline constexpr std::int64_t kMaxFiles = 500'000;
inline constexpr std::int64_t kMaxUnpackedBytes = std::int64_t{20} << 30;
inline constexpr std::int64_t kMaxTableBytes = std::int64_t{128} << 20;
inline constexpr int kMaxTableColumns = 2000;
inline constexpr int kMinWorkingSide = 8;
inline constexpr int kMaxWorkingSide = 512;

}  // namespace loupe
