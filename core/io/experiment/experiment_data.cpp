#include "core/io/experiment/experiment_data.h"

#include <map>

#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/fingerprint.h"
#include "core/io/experiment/split_file.h"

namespace loupe {
namespace {

/// Returns where the added faces went.
FaceIndices appendFaces(Dataset& all, Dataset added) {
  std::map<std::string, int> labels;
  for (int label = 0; label < std::ssize(all.subjects); ++label) labels[all.subjects[label]] = label;
  all.sourceHash = Fingerprint().add(all.sourceHash).add(savedHash(added)).text();
  FaceIndices places;
  for (Face& face : added.faces) {
    const auto [known, isNew] = labels.try_emplace(added.subjects[face.subject], all.subjects.size());
    if (isNew) all.subjects.push_back(known->first);
    face.subject = known->second;
    places.push_back(static_cast<int>(all.faces.size()));
    all.faces.push_back(std::move(face));
  }
  return places;
}

ExperimentData joinSets(const ExperimentSource& source, const Importer& import) {
  Dataset gallery = import(source.dataset, source.import);
  ImportOptions alike = source.import;
  alike.size = gallery.size();
  alike.edits = {};  // They name the gallery's images.
  Dataset all = gallery.withFaces({});
  Split split;
  split.training = appendFaces(all, std::move(gallery));
  split.probes = appendFaces(all, import(source.probeSet, alike));
  if (!source.trainingSet.empty())
    split.gallery = std::exchange(split.training, appendFaces(all, import(source.trainingSet, alike)));
  return {std::make_shared<const Dataset>(std::move(all)), source.probeSet, {std::move(split)}};
}

}  // namespace

ExperimentData loadExperimentData(const ExperimentSource& source, const Importer& import) {
  if (!source.probeSet.empty() && !source.splitFile.empty()) throw InputError("give probe-set or split-file, not both");
  if (!source.probeSet.empty()) return joinSets(source, import);
  if (!source.trainingSet.empty()) {
    throw InputError("training-set needs a probe-set; to hold subjects out of one dataset, set subjects-apart");
  }
  ExperimentData data{nullptr, source.splitFile};
  if (!source.splitFile.empty()) data.listedSplits = readSplits(source.splitFile);
  data.dataset = std::make_shared<const Dataset>(import(source.dataset, source.import));
  return data;
}

std::string dataHash(const ExperimentData& data) {
  if (data.listedSplits.empty()) return savedHash(*data.dataset);
  Fingerprint hash;
  hash.add(savedHash(*data.dataset));
  for (const Split& split : data.listedSplits)
    hash.add(fmt::format("{}{}{}", split.training, split.gallery, split.probes));
  return hash.text();
}

std::shared_ptr<const Plan> planExperiment(const ExperimentFile& file, const Importer& import) {
  ExperimentData data = loadExperimentData(file.source, import);
  if (!file.dataHash.empty() && file.dataHash != dataHash(data)) {
    throw InputError(
        fmt::format("{}: has changed since this run (data-hash is {}, and was {}); to run on it as it is "
                    "now, name it with --dataset",
                    file.source.dataset, dataHash(data), file.dataHash));
  }
  return makePlan(file.experiment, std::move(data));
}

}  // namespace loupe
