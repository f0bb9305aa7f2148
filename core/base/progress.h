#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <string_view>
#include <utility>

namespace loupe {

/// Thrown out of a long call whose Progress was asked to stop.
class Cancelled : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// How a long call tells how far it is and learns that it should stop. The default does neither.
class Progress {
 public:
  /// May be called from several threads at once.
  using Listener = std::function<void(double fraction, std::string_view stage)>;

  Progress() = default;
  explicit Progress(std::stop_token stop, Listener listener = {})
      : stop_(std::move(stop)), listener_(std::move(listener)) {}

  void throwIfCancelled() const {
    if (stop_.stop_requested()) throw Cancelled();
  }

  /// Reports a fraction in [0, 1] of this call's work. Throws Cancelled.
  void report(double fraction, std::string_view stage) const {
    throwIfCancelled();
    if (listener_) listener_(from_ + fraction * (to_ - from_), stage);
  }

  /// For a nested call that does the share [from, to] of this call's work.
  [[nodiscard]] Progress part(double from, double to) const {
    Progress nested = *this;
    nested.from_ = from_ + from * (to_ - from_);
    nested.to_ = from_ + to * (to_ - from_);
    return nested;
  }

  /// For a nested call that should stop with this one but report nothing.
  [[nodiscard]] Progress silent() const { return Progress(stop_); }

 private:
  std::stop_token stop_;
  Listener listener_;
  double from_ = 0;
  double to_ = 1;
};

}  // namespace loupe
