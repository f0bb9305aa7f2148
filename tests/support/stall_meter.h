#pragma once

#include <QTimer>
#include <algorithm>
#include <utility>

#include "core/base/stopwatch.h"

namespace loupe::testing {

/// The longest time for which the GUI thread did not serve a timer that is due every millisecond.
class StallMeter {
 public:
  StallMeter() {
    QObject::connect(&tick_, &QTimer::timeout,
                     [this] { longest_ = std::max(longest_, std::exchange(sinceTick_, {}).milliseconds()); });
    tick_.setTimerType(Qt::PreciseTimer);
    tick_.start(1);
  }
  [[nodiscard]] double longest() const { return longest_; }

 private:
  QTimer tick_;
  Stopwatch sinceTick_;
  double longest_ = 0;
};

}  // namespace loupe::testing
