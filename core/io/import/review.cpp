#include "core/io/import/review.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/io/import/sources/image_names.h"

namespace loupe {
namespace {

void flagConflicts(const Dataset& dataset, ImportReport& report) {
  for (const FaceIndices& group : report.duplicates) {
    const Face& first = dataset.faces[group.front()];
    for (const int index : group) {
      const Face& face = dataset.faces[index];
      if (face.subject == first.subject) continue;
      report.warnings.push_back(
          {face.origin, fmt::format("one image under two labels: {} here, and {} as {}", dataset.subjects[face.subject],
                                    dataset.subjects[first.subject], first.origin)});
    }
  }
}

void flagBlanks(const Dataset& dataset, ImportReport& report) {
  for (const Face& face : dataset.faces) {
    const float brightest = face.image.maxCoeff();
    if (brightest - face.image.minCoeff() < 1e-4F) {
      report.warnings.push_back({face.origin, "the image is blank"});
    } else if (brightest < 1.0F / 16) {  // As are 12 bits that were saved as 16 without scaling.
      report.warnings.push_back({face.origin, "the image is nearly black"});
    }
  }
}

void flagSimilarNames(const Dataset& dataset, std::span<const FaceIndices> groups, ImportReport& report) {
  std::map<std::string, std::size_t> subjectOfSpelling;
  for (std::size_t subject = 0; subject < groups.size(); ++subject) {
    const std::string& name = dataset.subjects[subject];
    if (const auto [first, isNew] = subjectOfSpelling.try_emplace(looseSpelling(name), subject); !isNew) {
      report.warnings.push_back(
          {dataset.faces[groups[subject].front()].origin,
           fmt::format(R"("{}" and "{}" are taken as two subjects)", name, dataset.subjects[first->second])});
    }
  }
}

void flagOnlyImages(const Dataset& dataset, std::span<const FaceIndices> groups, ImportReport& report) {
  for (const FaceIndices& group : groups) {
    const Face& face = dataset.faces[group.front()];
    if (group.size() == 1)
      report.warnings.push_back({face.origin, fmt::format("{}{}", kOnlyImage, dataset.subjects[face.subject])});
  }
}

void flagLostEdits(ImportResult& result) {
  const ImportEdits& edits = result.options.edits;
  std::set<std::string> lost = edits.excluded;
  for (const auto& [name, eyes] : edits.crops) lost.insert(name);
  for (const auto& [name, label] : edits.labels) lost.insert(name);
  for (const ImportItem& item : result.scan.items) lost.erase(item.entry.name);
  for (const std::string& name : lost)
    result.report.warnings.push_back({name, "it has a correction, but is no longer in the source"});
}

}  // namespace

void review(ImportResult& result) {
  result.report.duplicates = findDuplicates(result.dataset);
  flagConflicts(result.dataset, result.report);
  flagBlanks(result.dataset, result.report);
  flagLostEdits(result);
  const std::vector<FaceIndices> groups = groupBySubject(result.dataset.labels());
  flagSimilarNames(result.dataset, groups, result.report);
  flagOnlyImages(result.dataset, groups, result.report);
}

std::string describeContents(const Dataset& dataset) {
  const auto counted = [](std::size_t count, const char* noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
  };
  const auto [fewest, most] = std::ranges::minmax(groupBySubject(dataset.labels()), {}, &FaceIndices::size);
  const std::string each =
      fewest.size() == most.size() ? std::to_string(most.size()) : fmt::format("{} to {}", fewest.size(), most.size());
  return fmt::format("{} of {} ({} each) at {}", counted(dataset.faces.size(), "image"),
                     counted(dataset.subjects.size(), "subject"), each, toString(dataset.size()));
}

}  // namespace loupe
