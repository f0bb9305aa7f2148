#include "core/data/dataset.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

#include "core/base/fingerprint.h"

namespace loupe {

Labels Dataset::labels() const {
  Labels labels(faces.size());
  std::ranges::transform(faces, labels.begin(), &Face::subject);
  return labels;
}

std::vector<Image> Dataset::images() const {
  std::vector<Image> images(faces.size());
  std::ranges::transform(faces, images.begin(), &Face::image);
  return images;
}

Dataset Dataset::subset(std::span<const int> indices) const {
  Dataset part = withFaces({});
  part.faces.reserve(indices.size());
  for (const int index : indices) part.faces.push_back(faces.at(index));
  return part;
}

std::vector<FaceIndices> groupBySubject(const Labels& labels) {
  std::vector<FaceIndices> groups(labels.empty() ? 0 : std::ranges::max(labels) + 1);
  for (int i = 0; i < std::ssize(labels); ++i) groups[labels[i]].push_back(i);
  return groups;
}

int countSubjects(const Labels& labels) {
  return static_cast<int>(std::ranges::count_if(groupBySubject(labels), [](auto& group) { return !group.empty(); }));
}

std::vector<FaceIndices> findDuplicates(const Dataset& dataset) {
  std::unordered_map<std::string_view, std::size_t> groupOfPixels;
  std::vector<FaceIndices> groups;
  for (int i = 0; i < std::ssize(dataset.faces); ++i) {
    const Image& image = dataset.faces[i].image;
    const std::string_view bytes(reinterpret_cast<const char*>(image.data()), image.size() * sizeof(float));
    const auto [entry, isNew] = groupOfPixels.try_emplace(bytes, groups.size());
    if (isNew) groups.emplace_back();
    groups[entry->second].push_back(i);
  }
  std::erase_if(groups, [](const FaceIndices& group) { return group.size() < 2; });
  return groups;
}

std::string contentHash(const Dataset& dataset) {
  Fingerprint hash;
  for (const Face& face : dataset.faces) {
    hash.add(face.image.cols()).add(dataset.subjects[face.subject]);
    hash.addGreys({face.image.data(), face.image.data() + face.image.size()});
  }
  return hash.text();
}

std::string savedHash(const Dataset& dataset) {
  return dataset.sourceHash.empty() ? contentHash(dataset) : dataset.sourceHash;
}

}  // namespace loupe
