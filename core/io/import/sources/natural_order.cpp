#include "core/io/import/sources/natural_order.h"

#include <algorithm>
#include <utility>

namespace loupe {
namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

/// Removes the leading number, and gives what orders it: its length and digits without leading zeros.
std::pair<std::size_t, std::string_view> takeNumber(std::string_view& text) {
  std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
  text.remove_prefix(digits.size());
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  return {digits.size(), digits};
}

/// Removes the leading letter, and gives its rank. The slash comes first, which keeps a folder's files together.
int takeLetter(std::string_view& text) {
  const auto letter = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (letter == '/') return -1;
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

}  // namespace

// QCollator counts numbers only in some locales, and the order of a dataset must be the same everywhere.
bool naturalLess(std::string_view a, std::string_view b) {
  std::string_view restA = a;
  std::string_view restB = b;
  while (!restA.empty() && !restB.empty()) {
    const auto order = isDigit(restA.front()) && isDigit(restB.front()) ? takeNumber(restA) <=> takeNumber(restB)
                                                                        : takeLetter(restA) <=> takeLetter(restB);
    if (std::is_neq(order)) return std::is_lt(order);
  }
  return restA.empty() && restB.empty() ? a < b : restA.empty();
}

}  // namespace loupe
