#include "core/recovery/program/program_recovery.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/core.h>

#include "core/image/warp.h"
#include "core/recovery/program/program.h"

namespace loupe {
namespace {

// In pixels, averaged over the blocks: a further pass would only chase noise.
constexpr double kSettledMotion = 0.03;
// Of the neighbourhood's reach. A solve reports about half of a large motion, so this much means that it hit the edge.
constexpr double kSaturatedMotion = 0.55;

Pose poseOfBlocks(const std::vector<BlockMotion>& blocks) {
  std::vector<Point> centres;
  std::vector<Point> sources;
  for (const BlockMotion& block : blocks) {
    centres.push_back(block.centre);
    sources.push_back(block.source);
  }
  return fitPose(centres, sources);
}

/// How far the pose moves a block along its farther axis, on average.
double meanMotion(const Pose& pose, const std::vector<BlockMotion>& blocks) {
  double sum = 0;
  for (const BlockMotion& block : blocks) {
    const Point seen = pose(block.centre);
    sum += std::max(std::abs(seen.x - block.centre.x), std::abs(seen.y - block.centre.y));
  }
  return sum / static_cast<double>(blocks.size());
}

Mask occludedPixels(const Image& error, GreyRange range, const ProgramOptions& options) {
  float threshold = std::numeric_limits<float>::infinity();
  if (options.occlusion == OcclusionRule::Threshold) {
    threshold = static_cast<float>(options.occlusionThreshold) * (range.white - range.black);
  } else if (options.occlusion == OcclusionRule::Largest) {
    Vector sizes = asVector(error).cwiseAbs();
    const Index count = std::lround(options.occlusionShare * static_cast<double>(sizes.size()));
    const auto firstKept = sizes.begin() + std::min(count, sizes.size() - 1);
    std::nth_element(sizes.begin(), firstKept, sizes.end(), std::greater());
    threshold = *firstKept;
  }
  return error.abs() > threshold;
}

}  // namespace

Recovery recoverByProgram(const ProgramBasis& basis, const Image& probe, GreyRange range, const ProgramOptions& options,
                          bool recordSteps, const Progress& progress) {
  Recovery recovery;
  ProgramDetails& details = recovery.program.emplace();
  const auto record = [&](std::string stage) {
    if (!recordSteps) return;
    recovery.steps.push_back(
        {std::move(stage), recovery.pose, recovery.amended, recovery.reconstruction, recovery.mask});
  };

  for (int pass = 1;; ++pass) {
    const Program program(basis, pass == 1 ? probe : undoPose(probe, recovery.pose, basis.size(), Border::Replicate),
                          options);
    const ProgramSolution solution = solve(program, options.solver, progress);
    details.blocks = program.motions(solution.weights);
    const Pose step = poseOfBlocks(details.blocks);
    recovery.pose = recovery.pose * step;
    recovery.amended = program.amend(solution.weights);
    recovery.reconstruction = basis.reconstruct(solution.coefficients);
    recovery.error = recovery.amended - recovery.reconstruction;
    recovery.mask = occludedPixels(recovery.error, range, options);
    recovery.status = solution.status;
    recovery.iterations += solution.iterations;
    if (pass == 1) details.objective = recovery.error.cast<double>().abs().sum();
    record(fmt::format("Pass {}", pass));

    const double motion = meanMotion(step, details.blocks);
    if (solution.status != RecoveryStatus::Converged || motion < kSettledMotion) break;
    if (pass < options.passes) continue;
    const int reach = options.neighborhood / 2;
    if (motion > kSaturatedMotion * reach) recovery.status = RecoveryStatus::OutOfRange;
    break;
  }

  if (recovery.mask.any()) {
    const Image patched = recovery.mask.select(recovery.reconstruction, recovery.amended);
    recovery.reconstruction = basis.reconstruct(basis.project(patched));
    recovery.error = recovery.amended - recovery.reconstruction;
    record("Refit without the occlusion");
  }
  recovery.restored = recovery.reconstruction;
  return recovery;
}

}  // namespace loupe
