#pragma once

#include <memory>

namespace loupe {

/// Lets go of a reference on a thread that does nothing else.
void releaseInBackground(std::shared_ptr<const void> value);

/// Shares a value that is too large to free on the GUI thread: freeing 100,000 faces would be felt.
template <typename Value>
[[nodiscard]] std::shared_ptr<const Value> shareLarge(Value value) {
  return {new Value(std::move(value)),
          [](const Value* unused) { releaseInBackground(std::shared_ptr<const Value>(unused)); }};
}

}  // namespace loupe
