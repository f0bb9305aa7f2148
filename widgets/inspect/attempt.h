#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/io/project/results.h"
#include "core/recognition/recognize.h"

namespace loupe {

inline constexpr std::array kRecoveryMethods = {RecoveryMethod::None, RecoveryMethod::Mar, RecoveryMethod::Robust};

/// One value for each recovery method.
template <typename Value>
struct PerMethod : std::array<Value, kRecoveryMethods.size()> {
  Value& operator[](RecoveryMethod method) { return this->at(static_cast<std::size_t>(method)); }
  const Value& operator[](RecoveryMethod method) const { return this->at(static_cast<std::size_t>(method)); }
};

[[nodiscard]] const std::string& labelOf(RecoveryMethod method);

/// The setup with another recovery, and with the options that this one ignores at their defaults, so that two such
/// setups are equal when they would give the same.
[[nodiscard]] Setup setupFor(RecoveryMethod method, Setup setup);

/// What one recovery method makes of a setup's probe.
struct Attempt {
  std::shared_ptr<const Trained> trained;
  Setup setup;
  Face face;
  Image probe;
  /// Without recovery, x̂ and ε are those of the least-squares fit. The ranking is empty if there is a refusal.
  Recognition recognition = {};
  GreyRange greys = {};  ///< Of the recovery's images.
  Pose ownPose = {};     ///< Estimated for the unperturbed face.
  std::string refusal = {};

  [[nodiscard]] RecoveryMethod method() const { return setup.settings.recognition.recovery; }
  [[nodiscard]] const Recovery& recovery() const { return recognition.recovery; }
  /// The estimate, less the misalignment that the photo had to begin with.
  [[nodiscard]] Pose relativePose() const { return recovery().pose * ownPose.inverse(); }
  /// Nothing for an outside probe, whose subject is not known.
  [[nodiscard]] std::optional<bool> isRight() const;
  /// The name of the best match, or "unknown".
  [[nodiscard]] std::string answer() const;
  /// Why the numbers should not be trusted; empty if they may be.
  [[nodiscard]] std::string warning() const;
};
using SharedAttempt = std::shared_ptr<const Attempt>;

/// An `earlier` attempt on the same face saves estimating its own pose again.
[[nodiscard]] Attempt makeAttempt(std::shared_ptr<const Trained> trained, const Setup& setup, const Attempt* earlier,
                                  const Progress& progress);

}  // namespace loupe
