#include "app/cli/terminal.h"

#include <cstdio>
#include <mutex>

#include <fmt/core.h>
#include <unistd.h>

#include "core/base/error.h"

namespace loupe::cli {
namespace {

/// Replaces the line of progress; an empty one clears it.
void showProgressLine(const std::string& line) {
  static std::mutex mutex;
  static std::string shown;
  const std::scoped_lock lock(mutex);
  if (line != shown) fmt::print(stderr, "\r\033[K{}", shown = line);
}

}  // namespace

void print(std::string_view text) {
  showProgressLine("");
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw InputError("the result cannot be written to standard output");
  }
}

void tell(std::string_view message) {
  showProgressLine("");
  fmt::print(stderr, "{}\n", message);
}

Progress terminalProgress(std::stop_token stop) {
  if (isatty(STDERR_FILENO) == 0) return Progress(std::move(stop));
  return Progress(std::move(stop), [](double fraction, std::string_view stage) {
    showProgressLine(fmt::format("{:3.0f} %  {}", 100 * fraction, stage));
  });
}

std::string wrapHelp(std::string_view text) {
  constexpr std::size_t kWidth = 100 - kHelpColumn;
  std::string wrapped(text);
  for (std::size_t start = 0; wrapped.size() - start > kWidth;) {
    const std::size_t space = wrapped.rfind(' ', start + kWidth);
    if (space == std::string::npos || space < start) break;
    wrapped[space] = '\n';
    start = space + 1;
  }
  return wrapped;
}

}  // namespace loupe::cli
