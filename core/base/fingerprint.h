#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace loupe {

/// A hash that may be saved: FNV-1a, because std::hash differs between standard libraries.
class Fingerprint {
 public:
  Fingerprint& add(std::uint64_t value) {
    value_ = (value_ ^ value) * 0x100000001b3;
    return *this;
  }
  Fingerprint& add(std::string_view text) {
    for (const char letter : text) add(static_cast<unsigned char>(letter));
    return add(text.size());
  }
  /// At 8 bits, for values from 0 to 1.
  Fingerprint& addGreys(std::span<const float> greys);

  [[nodiscard]] std::uint64_t value() const { return value_; }
  /// 16 hexadecimal digits.
  [[nodiscard]] std::string text() const;

 private:
  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace loupe
