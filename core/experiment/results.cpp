#include "core/experiment/results.h"

#include <algorithm>
#include <cmath>

namespace loupe {

bool Outcome::isRightAt(int dimension) const {
  return (std::ranges::upper_bound(turns, dimension) - turns.begin()) % 2 == 1;
}

const std::vector<double>& falseAcceptRates() {
  static const std::vector<double> rates = [] {
    std::vector<double> steps;
    for (int tenth = -30; tenth <= 0; ++tenth) steps.push_back(std::pow(10.0, tenth / 10.0));
    return steps;
  }();
  return rates;
}

}  // namespace loupe
