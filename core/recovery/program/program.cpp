#include "core/recovery/program/program.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/image/warp.h"

namespace loupe {
namespace {

std::vector<std::vector<int>> cutIntoBlocks(Size size, int side) {
  const int across = (size.width + side - 1) / side;
  std::vector<std::vector<int>> blocks(across * ((size.height + side - 1) / side));
  for (std::vector<int>& block : blocks) block.reserve(side * side);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) blocks[y / side * across + x / side].push_back(y * size.width + x);
  }
  return blocks;
}

Matrix gatherNeighbors(const Image& probe, int side, Border border) {
  const Size size = sizeOf(probe);
  const Image padded = undoPose(probe, {}, {size.width + side - 1, size.height + side - 1}, border);
  Matrix neighbors(side * side, probe.size());
  for (int tap = 0; tap < side * side; ++tap) {
    neighbors.row(tap) = asVector(padded.block(tap / side, tap % side, probe.rows(), probe.cols()));
  }
  return neighbors;
}

void refuseIfAnyImageFits(const Program& program) {
  const Index pixels = program.neighbors.cols();
  const Index basisSize = program.basis.dimension();
  if (basisSize >= pixels) {
    throw InputError(fmt::format(
        "MAR cannot work with this model: W and W♯ span all {} pixels, so they fit any image without error; train with "
        "fewer components or at a larger size",
        pixels));
  }
  if (!program.relaxed) return;
  Index freeWeights = 0;
  for (const auto& block : program.blocks) freeWeights += std::min(std::ssize(block), program.neighbors.rows() - 1);
  if (basisSize + freeWeights >= pixels) {
    throw InputError(fmt::format(
        "without P ≥ 0, {} free weights and {} basis vectors fit any image of {} pixels without error; choose a larger "
        "block or a smaller neighborhood",
        freeWeights, basisSize, pixels));
  }
}

}  // namespace

Program::Program(const ProgramBasis& faces, const Image& probe, const ProgramOptions& options)
    : basis(faces), neighborhood(options.neighborhood), relaxed(options.relaxed) {
  if (options.block < 1 || neighborhood < 1 || neighborhood % 2 == 0) {
    throw InputError("the block must be positive, and the neighborhood positive and odd");
  }
  if (sizeOf(probe) != basis.size() || !probe.allFinite()) {
    throw InputError("the probe must be " + toString(basis.size()) + ", and every pixel a number");
  }
  blocks = cutIntoBlocks(basis.size(), options.block);
  neighbors = gatherNeighbors(probe, neighborhood, options.repeatEdge ? Border::Replicate : Border::Zero);
  refuseIfAnyImageFits(*this);
}

Image Program::amend(const Matrix& weights) const {
  Vector pixels(neighbors.cols());
  for (Index block = 0; block < weights.cols(); ++block) {
    for (const int pixel : blocks[block]) pixels[pixel] = neighbors.col(pixel).dot(weights.col(block));
  }
  return toImage(pixels, basis.size());
}

std::vector<BlockMotion> Program::motions(const Matrix& weights) const {
  const int width = basis.size().width;
  const Point origin = centreOf(basis.size());
  const int reach = neighborhood / 2;
  const Eigen::ArrayXf offsets = Eigen::ArrayXf::LinSpaced(neighborhood, -reach, reach);
  std::vector<BlockMotion> result(blocks.size());
  for (Index block = 0; block < weights.cols(); ++block) {
    const auto [top, left] = std::div(blocks[block].front(), width);
    const auto [bottom, right] = std::div(blocks[block].back(), width);
    BlockMotion& motion = result[block];
    motion.size = {right - left + 1, bottom - top + 1};
    motion.centre = {(left + right) / 2.0 - origin.x, (top + bottom) / 2.0 - origin.y};
    motion.weights = toImage(weights.col(block), {neighborhood, neighborhood});
    motion.source = {motion.centre.x + (motion.weights.colwise().sum().transpose() * offsets).sum(),
                     motion.centre.y + (motion.weights.rowwise().sum() * offsets).sum()};
  }
  return result;
}

}  // namespace loupe
