#include "core/experiment/setup.h"

#include <algorithm>
#include <cmath>

namespace loupe {
namespace {

/// Keeps apart the random numbers that are drawn for different ends.
enum Stream : Seed { PerturbationStream = 1, ProbeChoiceStream };

Random streamOf(const CellSetup& setup, Stream stream, int face = 0) {
  return {static_cast<Seed>(setup.split.seed), static_cast<Seed>(setup.split.number), static_cast<Seed>(face), stream};
}

/// Turns a uniform draw from [-reach, reach) into one from the whole numbers within `reach` of `centre`.
double wholeShift(double centre, double reach, double drawn) {
  const double first = std::ceil(centre - reach);
  const double count = std::floor(centre + reach) - first + 1;
  if (count < 1 || reach == 0) return std::round(centre);
  return first + std::floor(count * (drawn + reach) / (2 * reach));
}

Parameters parametersOf(ProbeOptions& options) {
  return parametersOf(options.range) +
         Parameters{
             {{"shift-axes", "Shift along", "The axes along which probes are shifted at random."},
              options.axes,
              {{"both", "Both axes"}, {"x", "x only"}, {"y", "y only"}}},
             {{"whole-pixels", "Whole pixels", "Shifts are whole numbers, so they do not blur the probe."},
              options.wholePixels},
             {{"fixed-tx", "Horizontal shift", "Every probe is shifted right by this much.", "px"},
              options.centre.tx,
              {-64, 64, 0.5}},
             {{"fixed-ty", "Vertical shift", "Every probe is shifted down by this much.", "px"},
              options.centre.ty,
              {-64, 64, 0.5}},
             {{"fixed-scale", "Scale factor", "Every probe is scaled by this factor."},
              options.centre.scale,
              {0.55, 2, 0.05}},
             {{"fixed-angle", "Rotation", "Every probe is turned anticlockwise by this much.", "°"},
              options.centre.angle,
              {-180, 180, 1}},
         };
}

}  // namespace

Parameters parametersOf(CellSetup& setup) {
  return parametersOf(setup.split) + parametersOf(setup.probes) +
         Parameters{
             {{"probe-limit", "Probes", "Tests at most this many probes of each split, chosen at random."},
              setup.probeLimit,
              {1, CellSetup::kAllProbes, 1, "", "all"}},
             {{"validate-dimension", "Validate the dimension",
               "Where the dimension is \"all\", cross-validation on the training faces chooses how many to use."},
              setup.validateDimension},
             {{"measure", "Measure", "What the table shows: the accuracy, or the error of the estimated pose."},
              setup.measure,
              {{"accuracy", "Accuracy"},
               {"tx-error", "Error in Tx"},
               {"ty-error", "Error in Ty"},
               {"scale-error", "Error in r"},
               {"angle-error", "Error in α"}}},
         } +
         parametersOf(setup.settings);
}

const Parameters& overridableSettings() {
  static CellSetup defaults;
  static std::string preset = settingsPresets().front().name;
  static const Parameters all = [] {
    Parameters parameters =
        Parameters{{{std::string(kPresetKey), "Preset", "Resets all of the training and recognition settings."},
                    preset,
                    settingsPresets()}} +
        parametersOf(defaults);
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.info().key == "seed"; });
    return parameters;
  }();
  return all;
}

void applyOverrides(const Overrides& overrides, CellSetup& setup) {
  for (const auto& [key, value] : overrides) {
    if (key == kPresetKey) setup.settings = presetSettings(value);
  }
  const Parameters parameters = parametersOf(setup);
  for (const auto& [key, value] : overrides) {
    if (key != kPresetKey) findParameter(parameters, key).set(value);
  }
}

Perturbation perturbationOf(const CellSetup& setup, int face, Size size) {
  const ProbeOptions& options = setup.probes;
  Random random = streamOf(setup, PerturbationStream, face);
  Perturbation drawn = drawPerturbation(options.range, size, random);
  const auto shift = [&options](double centre, double offset, bool moves) {
    if (!moves) return centre;
    return options.wholePixels ? wholeShift(centre, options.range.shift, offset) : centre + offset;
  };
  drawn.pose = {shift(options.centre.tx, drawn.pose.tx, options.axes != ShiftAxes::Y),
                shift(options.centre.ty, drawn.pose.ty, options.axes != ShiftAxes::X),
                options.centre.scale + (drawn.pose.scale - 1), options.centre.angle + drawn.pose.angle};
  return drawn;
}

FaceIndices probesOf(const CellSetup& setup, const Split& split, const Dataset& dataset) {
  std::vector<bool> enrolled(dataset.subjects.size());
  for (const int face : split.enrolled()) enrolled[dataset.faces[face].subject] = true;
  FaceIndices probes = split.probes;
  std::erase_if(probes, [&](int face) { return !enrolled[dataset.faces[face].subject]; });
  if (std::ssize(probes) <= setup.probeLimit) return probes;
  streamOf(setup, ProbeChoiceStream).shuffle(probes);
  probes.resize(setup.probeLimit);
  std::ranges::sort(probes);
  return probes;
}

}  // namespace loupe
