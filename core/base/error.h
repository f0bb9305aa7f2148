#pragma once

#include <stdexcept>

namespace loupe {

/// Bad input. The message names the file or setting, the cause and, where there is one, the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace loupe
