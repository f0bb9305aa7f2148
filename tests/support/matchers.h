#pragma once

#include <cmath>
#include <ostream>
#include <string>

#include <gmock/gmock.h>

#include "core/base/error.h"
#include "core/image/pose.h"

namespace loupe {

inline void PrintTo(const Pose& pose, std::ostream* out) {
  *out << "(" << pose.tx << ", " << pose.ty << ", x" << pose.scale << ", " << pose.angle << "°)";
}

namespace testing {

/// For a callable that throws an InputError with these words in its message.
inline auto refusesWith(const std::string& words) {
  return ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(words));
}

/// For a pose within these distances of the expected one.
inline auto poseNear(const Pose& expected, double pixels, double scale, double degrees) {
  using ::testing::DoubleNear;
  using ::testing::Field;
  return ::testing::AllOf(Field("tx", &Pose::tx, DoubleNear(expected.tx, pixels)),
                          Field("ty", &Pose::ty, DoubleNear(expected.ty, pixels)),
                          Field("scale", &Pose::scale, DoubleNear(expected.scale, scale)),
                          Field("angle", &Pose::angle, DoubleNear(expected.angle, degrees)));
}

template <typename A, typename B>
double largestDifference(const A& a, const B& b) {
  return (a.array() - b.array()).abs().template maxCoeff<Eigen::PropagateNaN>();
}

}  // namespace testing
}  // namespace loupe
