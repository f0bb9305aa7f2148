#include "core/io/import/enrolment.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/parallel.h"
#include "core/image/flat.h"
#include "core/io/import/probes.h"
#include "core/io/import/sources/image_names.h"

namespace loupe {
namespace {

struct Candidate {
  Probe probe;
  std::string fault;  ///< Why it cannot be added; else empty.
};

Candidate loadCandidate(const ProbeLoader& loader, const std::filesystem::path& file) {
  try {
    Probe probe = loader.load(file);
    const bool blank = isFlat(probe.image);
    return {std::move(probe), blank ? "the image is blank" : ""};
  } catch (const InputError& error) {
    return {{}, std::string(error.what()).substr(file.native().size() + 2)};  // After "FILE: ".
  }
}

/// Empty unless the faces have this very image.
std::string whereAlready(const Image& image, const Dataset& faces) {
  const auto same = std::ranges::find_if(faces.faces, [&](const Face& face) { return (face.image == image).all(); });
  if (same == faces.faces.end()) return {};
  return fmt::format("the gallery has it already, as {} of {}", same->origin, faces.subjects[same->subject]);
}

}  // namespace

Enrolment enrolFiles(Model model, const std::string& subject, std::span<const std::filesystem::path> images,
                     const std::string& eyes, const Progress& progress) {
  const std::string name = composed(nameAsText(subject));
  const std::string spelling = looseSpelling(name);
  if (spelling.empty()) throw InputError("the subject needs a name");
  const ProbeList list = listProbes(images);
  const ProbeLoader loader(model.gallery.dataset, eyes);
  auto candidates = parallelMap(std::ssize(list.files), progress.part(0, 0.5), "Reading images",
                                [&](Index i) { return loadCandidate(loader, list.files[i]); });

  Enrolment enrolment{.skipped = list.skipped};
  Dataset faces{name, {name}};
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    auto& [probe, fault] = candidates[i];
    if (fault.empty()) fault = whereAlready(probe.image, *model.gallery.dataset);
    if (fault.empty()) fault = whereAlready(probe.image, faces);
    if (!fault.empty()) {
      enrolment.skipped.push_back({list.files[i], fault});
      continue;
    }
    if (!probe.note.empty()) enrolment.warnings.push_back(probe.note);
    faces.faces.push_back({std::move(probe.image), 0, nameAsText(list.files[i].filename())});
  }
  if (faces.faces.empty() && !enrolment.skipped.empty()) {
    const auto& [path, reason] = enrolment.skipped.back();
    throw InputError(fmt::format("no image can be added; {}: {}", path, reason));
  }
  for (const std::string& known : model.subjects()) {
    if (known != name && looseSpelling(known) == spelling) {
      enrolment.warnings.push_back(fmt::format(R"("{}" and "{}" are taken as two subjects)", name, known));
    }
  }
  enrolment.added = faces.faces.size();
  enrolment.model = enrol(std::move(model), faces, progress.part(0.5, 1));
  return enrolment;
}

}  // namespace loupe
