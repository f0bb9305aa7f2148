#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/experiment/experiment.h"
#include "core/io/import/import.h"

namespace loupe {

/// The largest experiment file; a manifest can hold a corrected crop for every image.
inline constexpr std::uintmax_t kExperimentBytes = 20'000'000;

/// Where an experiment's faces come from. Each path is empty where it is not used.
struct ExperimentSource {
  std::string dataset = {};  ///< Empty for whichever the user has at hand.
  ImportOptions import = {};
  std::string splitFile = {};    ///< See readSplits.
  std::string probeSet = {};     ///< Another dataset, which holds the probes; all of `dataset` is then the gallery.
  std::string trainingSet = {};  ///< With a probe set: a third, which trains the subspace in the gallery's place.

  bool operator==(const ExperimentSource&) const = default;
};

/// `base` with whatever `given` names in its place.
[[nodiscard]] ExperimentSource overlaid(ExperimentSource base, const ExperimentSource& given);

/// An experiment file (docs/experiments.md), or the manifest of a run, which is one with two more facts.
struct ExperimentFile {
  Experiment experiment;
  ExperimentSource source = {};
  std::string version = {};   ///< Of the program that ran it.
  std::string dataHash = {};  ///< Of the faces and the listed splits that it ran on.

  bool operator==(const ExperimentFile&) const = default;
};

/// Paths in `folder` are written relative to it, and others in full.
[[nodiscard]] Json toJson(const ExperimentFile& file, const std::filesystem::path& folder = {});

/// Relative paths are taken from `folder`. Throws InputError, naming the key and the allowed values.
[[nodiscard]] ExperimentFile experimentFromJson(const Json& json, const std::filesystem::path& folder = {});

/// Both throw InputError, naming the file. Saving is atomic.
[[nodiscard]] ExperimentFile loadExperiment(const std::filesystem::path& path);
void saveExperiment(const std::filesystem::path& path, const ExperimentFile& file);

}  // namespace loupe
