// Robust recovery: the time a probe on one thread, training, and the errors, masks and statuses on real faces.

#include <algorithm>
#include <array>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "core/base/parallel.h"
#include "core/data/demo_faces.h"
#include "core/data/perturbation.h"
#include "core/data/split.h"
#include "core/image/warp.h"
#include "core/io/import/import.h"
#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"
#include "tests/support/datasets.h"
#include "tests/support/patterns.h"
#include "tests/support/peak_memory.h"

namespace loupe::testing {
namespace {

/// Shifts are for a face 32 high.
struct Condition {
  const char* name;
  PerturbationRange range;
  Mask (*disguise)(Size) = nullptr;
};

constexpr PerturbationRange kHard{.shift = 3, .scale = 0.12, .angle = 15};
constexpr PerturbationRange kHardAndOccluded{.shift = 3, .scale = 0.12, .angle = 15, .occlusion = 0.1};
const std::vector<Condition> kConditions = {{"clean", {}},
                                            {"mixed", kMixedMisalignment},
                                            {"hard", kHard},
                                            {"occluded", {.occlusion = 0.3}},
                                            {"both", kHardAndOccluded},
                                            {"sunglasses", kMixedMisalignment, sunglassesMask},
                                            {"scarf", kMixedMisalignment, scarfMask}};

/// With any border and any fill, so that neither is a cue.
Perturbation draw(const Condition& condition, Size size, Random& random) {
  PerturbationRange range = condition.range;
  range.shift *= size.height / 32.0;
  range.border = random.below(2) == 0 ? BorderFill::Zero : BorderFill::Replicate;
  range.fill = static_cast<OccluderFill>(random.below(static_cast<int>(occluderFillChoices().size())));
  Perturbation perturbation = drawPerturbation(range, size, random);
  if (condition.disguise != nullptr) {
    perturbation.occluder = {applyPose(condition.disguise(size), perturbation.pose), range.fill, random.next()};
  }
  return perturbation;
}

/// About twice the default range, in one of its parts.
Pose drawPoseBeyondRange(Random& random) {
  const double sign = random.below(2) == 0 ? -1 : 1;
  const std::array poses{Pose{.tx = 8 * sign}, Pose{.ty = 8 * sign}, Pose{.scale = std::pow(1.6, sign)},
                         Pose{.angle = 40 * sign}};
  return poses.at(random.below(poses.size()));
}

void recoverAProbe(benchmark::State& state, const Condition& condition) {
  const int each = state.range(0) > 160 ? 10 : 4;
  const int side = static_cast<int>(state.range(1));
  const Dataset faces = generateDemoFaces(
      {.subjects = static_cast<int>(state.range(0)) / each, .imagesPerSubject = each + 1, .size = {side, side}});
  const Split split = makeSplit(faces, {.perSubject = each});
  const Model model = train(faces.subset(split.training));
  Random random(1);
  withThreads(1, [&] {
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
      const Face& face = faces.faces[split.probes[next++ % split.probes.size()]];
      benchmark::DoNotOptimize(recognize(model, perturb(face, draw(condition, faces.size(), random)), {}));
    }
  });
}
void atEachSize(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"images", "size"})->Args({160, 32})->Args({160, 64})->Args({10'000, 32});
  benchmark->Iterations(200)->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(recoverAProbe, clean, Condition{})->Apply(atEachSize);
BENCHMARK_CAPTURE(recoverAProbe, both, Condition{"", kHardAndOccluded})->Apply(atEachSize);

void trainRobustly(benchmark::State& state) {
  const int side = static_cast<int>(state.range(1));
  const Dataset faces = generateDemoFaces(
      {.subjects = static_cast<int>(state.range(0)) / 5, .imagesPerSubject = 5, .size = {side, side}});
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(trainRobustModel(faces.images(), faces.labels()));
  state.counters["MB"] = peakMegabytes();
}
BENCHMARK(trainRobustly)->Apply(atEachSize)->Iterations(1)->UseRealTime();

/// Counts, in percent, the errors under each condition, the masks' overlap, and the statuses other than converged.
void accuracy(benchmark::State& state, const char* name, Size size, int perSubject) {
  constexpr int kSplits = 5;
  constexpr std::size_t kMostProbes = 120;
  const auto path = realDataset(name);
  if (!path) return state.SkipWithError("FACELOUPE_DATASETS is not set");
  const Dataset faces = importDataset(*path, {.size = size}).dataset;
  for ([[maybe_unused]] auto iteration : state) {
    for (int seed = 1; seed <= kSplits; ++seed) {
      Split split = makeSplit(faces, {.perSubject = perSubject, .seed = seed});
      const Model model = train(faces.subset(split.training));
      Random random(seed);
      random.shuffle(split.probes);
      split.probes.resize(std::min(split.probes.size(), kMostProbes));
      const auto count = [&](const std::string& key, double share) {
        state.counters[key].value += 100 * share / (kSplits * split.probes.size());
      };
      for (const Condition& condition : kConditions) {
        for (const int probe : split.probes) {
          const Perturbation perturbation = draw(condition, size, random);
          const Recognition result = recognize(model, perturb(faces.faces[probe], perturbation), {});
          const Recovery& recovery = result.recovery;
          count(condition.name, !result.accepted || result.ranking.front().subject != faces.faces[probe].subject);
          if (perturbation.occluder.mask.any()) {
            count(fmt::format("{} IoU", condition.name),
                  overlap(recovery.mask, undoPose(perturbation.occluder.mask, recovery.pose)));
          }
        }
      }
      for (const int probe : split.probes) {
        const auto countIfFlagged = [&](const char* key, const Image& image) {
          count(key, recover(model, image, {}).status != RecoveryStatus::Converged);
        };
        countIfFlagged("clean flagged", faces.faces[probe].image);
        countIfFlagged("beyond flagged", perturb(faces.faces[probe], {drawPoseBeyondRange(random)}));
        countIfFlagged("noise flagged", 0.5F + 0.15F * smoothPattern(size, random.uniform(0.3, 3), random));
      }
    }
  }
}
BENCHMARK_CAPTURE(accuracy, orl, "orl", Size{28, 32}, 4)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(accuracy, yale, "mat/Yale_32x32.mat", Size{32, 32}, 6)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(accuracy, yaleB, "mat/YaleB_32x32.mat", Size{32, 32}, 10)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace loupe::testing
