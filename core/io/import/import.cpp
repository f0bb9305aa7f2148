#include "core/io/import/import.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/base/fingerprint.h"
#include "core/base/parallel.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/import/options/import_limits.h"
#include "core/io/import/review.h"
#include "core/io/import/sources/image_names.h"
#include "core/io/import/sources/natural_order.h"

namespace loupe {
namespace {

/// The options without those that leave a scan's decoding and face finding as they are.
ImportOptions scanOptionsOf(const ImportOptions& options) {
  return {.storedSize = options.storedSize,
          .runLength = options.runLength,
          .eyes = options.eyes,
          .refineCrops = options.refineCrops};
}

Scan scanOrReuse(const std::filesystem::path& source, const ImportOptions& options, const Progress& progress,
                 const ImportResult* previous) {
  const bool reusable =
      previous != nullptr && previous->source == source && scanOptionsOf(previous->options) == scanOptionsOf(options);
  // Only faces that were looked for are worth keeping at another size; the built-in ones are drawn to it.
  const bool resized = reusable && previous->options.size != options.size;
  if (!reusable || (resized && (!previous->scan.eyeAligned || source == kDemoSource)))
    return scanSource(source, options, progress);
  Scan scan = previous->scan;
  for (ImportItem& item : scan.items) {
    if (item.scanned.image.size() == 0) item.scanned = previous->dataset.faces[item.face];
  }
  if (resized) resizeScan(scan, options.size, progress);
  return scan;
}

void nameSubjects(ImportResult& result) {
  Scan& scan = result.scan;
  const ImportOptions& options = result.options;
  std::vector<std::string> names;
  std::vector<std::string> subjects;
  for (const ImportItem& item : scan.items) {
    names.push_back(item.entry.name);
    subjects.push_back(item.entry.label);
  }
  if (!options.naming.empty()) {
    result.naming = {options.naming, "the first group of the given rule"};
  } else if (!scan.catalog.labelled) {
    const InferredNaming inferred = inferNaming(names);
    result.naming = inferred.rule;
    if (!inferred.doubt.empty()) result.report.warnings.push_back({result.source, inferred.doubt});
  }
  if (result.naming) subjects = applyNaming(result.naming->pattern, names, scan.catalog.name);
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const auto relabelled = options.edits.labels.find(names[i]);
    scan.items[i].subject = composed(relabelled == options.edits.labels.end() ? subjects[i] : relabelled->second);
  }
}

/// The faces that the user's clicks give, by item; empty for the others.
std::vector<Face> clickedFaces(Scan& scan, const ImportEdits& edits, const Progress& progress) {
  if (!edits.crops.empty()) scan.framing = framingOf(scan);
  return parallelMap(std::ssize(scan.items), progress.silent(), {}, [&](Index i) {
    const ImportItem& item = scan.items[i];
    const auto clicked = edits.crops.find(item.entry.name);
    if (clicked == edits.crops.end()) return Face{};
    try {
      if (const std::string fault = faultOf(clicked->second, item.photoSize); !fault.empty()) throw InputError(fault);
      return cropFace(item.entry, item.entry.load(kUsualDetail), clicked->second, *scan.framing, scan.size);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: its corrected crop cannot be cut: {}", item.entry.origin, error.what()));
    }
  });
}

/// Empty when the item belongs in the dataset.
std::string whyLeftOut(const ImportItem& item, const ImportResult& result, bool clicked) {
  if (result.options.edits.excluded.contains(item.entry.name)) return "excluded";
  if (item.subject.empty()) return result.naming ? "the naming rule gives it no subject" : "it has no label";
  if (item.placement.method != CropMethod::Failed || clicked) return {};
  return item.placement.doubt + "; give its eyes in an eye file, or click them on the Data page";
}

void gatherFaces(ImportResult& result, const Progress& progress) {
  std::vector<Face> clicked = clickedFaces(result.scan, result.options.edits, progress);
  std::map<std::string_view, std::vector<int>, decltype(&naturalLess)> facesOfSubject(naturalLess);
  Dataset& dataset = result.dataset;
  for (std::size_t i = 0; i < clicked.size(); ++i) {
    ImportItem& item = result.scan.items[i];
    const bool corrected = clicked[i].image.size() > 0;
    item.face = -1;
    if (std::string why = whyLeftOut(item, result, corrected); !why.empty()) {
      result.report.skipped.push_back({item.entry.origin, std::move(why)});
      continue;
    }
    if (!corrected && !item.placement.doubt.empty())
      result.report.warnings.push_back({item.entry.origin, item.placement.doubt});
    item.face = static_cast<int>(dataset.faces.size());
    dataset.faces.push_back(std::exchange(corrected ? clicked[i] : item.scanned, {}));
    dataset.faces.back().origin = item.entry.origin;
    facesOfSubject[item.subject].push_back(item.face);
  }
  for (const auto& [subject, faces] : facesOfSubject) {
    for (const int face : faces) dataset.faces[face].subject = static_cast<int>(dataset.subjects.size());
    dataset.subjects.emplace_back(subject);
  }
}

/// Leaves out what is computed, which is the found eyes and the built-in faces' pixels.
std::string sourceHashOf(const ImportResult& result) {
  const Scan& scan = result.scan;
  const auto& clicks = result.options.edits.crops;
  const bool generated = result.source == kDemoSource;
  Fingerprint hash;
  hash.add(toString(scan.size)).add(scan.searched && result.options.refineCrops ? 1 : 0);
  const auto addEyes = [&hash](const Eyes& eyes) {
    hash.add(fmt::format("{} {} {} {}", eyes.left.x, eyes.left.y, eyes.right.x, eyes.right.y));
  };
  for (const ImportItem& item : scan.items) {
    if (item.face < 0) continue;
    hash.add(item.subject).add(toString(item.photoSize)).add(static_cast<int>(item.placement.method));
    hash.add(generated ? item.entry.name : std::to_string(item.photoHash));
    if (const auto clicked = clicks.find(item.entry.name); clicked != clicks.end()) {
      addEyes(clicked->second);
    } else if (item.placement.method == CropMethod::Given && !generated) {
      addEyes(*item.placement.eyes);
    }
  }
  return hash.text();
}

[[noreturn]] void refuseAsEmpty(const ImportResult& result) {
  const std::vector<Finding>& skipped = result.report.skipped;
  std::string message = result.source.string() + ": holds no usable image";
  if (!skipped.empty())
    message += fmt::format("; {} skipped, such as {} ({})", skipped.size(), skipped.back().path, skipped.back().reason);
  const bool holdsMat = std::ranges::any_of(skipped, [](const Finding& it) { return it.path.ends_with(".mat"); });
  if (result.scan.items.empty()) {
    message +=
        holdsMat ? "; open the MAT file itself" : "; choose a folder of images, an archive, a list or a MAT file";
  }
  throw InputError(message);
}

}  // namespace

void checkImportOptions(const ImportOptions& options) {
  const auto fits = [](int side) { return side >= kMinWorkingSide && side <= kMaxWorkingSide; };
  if (options.size && !(fits(options.size->width) && fits(options.size->height))) {
    throw InputError(fmt::format("the working size cannot be {}; each side must be from {} to {}",
                                 toString(*options.size), kMinWorkingSide, kMaxWorkingSide));
  }
  if (options.runLength < 0) throw InputError("the run length cannot be negative");
  if (!options.naming.empty()) std::ignore = applyNaming(options.naming, {}, {});
}

ImportResult importDataset(const std::filesystem::path& source, const ImportOptions& options, const Progress& progress,
                           const ImportResult* previous) {
  checkImportOptions(options);
  ImportResult result{.source = source, .options = options, .scan = scanOrReuse(source, options, progress, previous)};
  const Catalog& catalog = result.scan.catalog;
  result.dataset = {.name = catalog.name, .eyeAligned = result.scan.eyeAligned};
  result.report = {.skipped = catalog.skipped, .warnings = catalog.warnings, .notes = catalog.notes};
  nameSubjects(result);
  gatherFaces(result, progress);
  if (result.dataset.faces.empty()) refuseAsEmpty(result);
  result.dataset.sourceHash = sourceHashOf(result);
  review(result);
  return result;
}

}  // namespace loupe
