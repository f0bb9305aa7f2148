#include "core/recovery/recovery.h"

#include <array>

namespace loupe {
namespace {

struct StatusWords {
  std::string_view name;
  std::string_view sentence;
};

// In the order of RecoveryStatus.
constexpr std::array<StatusWords, 6> kStatusWords = {{
    {"not-recovered", "Matched as it is, without recovery."},
    {"converged", "Converged."},
    {"iteration-limit", "Did not converge within the iteration limit."},
    {"out-of-range", "The motion is at or beyond the range of this recovery."},
    {"not-a-face", "This does not look like a face."},
    {"numerical-failure", "The solver broke down; this is its last sound estimate."},
}};

}  // namespace

std::string_view nameOf(RecoveryStatus status) { return kStatusWords.at(static_cast<std::size_t>(status)).name; }
std::string_view describe(RecoveryStatus status) { return kStatusWords.at(static_cast<std::size_t>(status)).sentence; }

Recovery unrecovered(const Image& probe) {
  Recovery recovery;
  recovery.amended = recovery.reconstruction = recovery.restored = probe;
  recovery.error = Image::Zero(probe.rows(), probe.cols());
  recovery.mask = Mask::Constant(probe.rows(), probe.cols(), false);
  return recovery;
}

}  // namespace loupe
