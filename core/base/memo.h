#pragma once

#include <optional>
#include <utility>

namespace loupe {

/// Remembers the value made for the last key. Not thread-safe.
template <typename Key, typename Value>
class Memo {
 public:
  /// The reference holds until the next call with another key.
  template <typename Make>
  const Value& get(const Key& key, Make make) {
    if (!entry_ || entry_->first != key) {
      entry_.reset();  // Frees the old value first; both may be large.
      entry_.emplace(key, make());
    }
    return entry_->second;
  }

 private:
  std::optional<std::pair<Key, Value>> entry_;
};

}  // namespace loupe
