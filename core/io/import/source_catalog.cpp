#include "core/io/import/source_catalog.h"

#include <QStringList>
#include <memory>

#include <fmt/core.h>

#include "core/data/demo_faces.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/import/sources/image_names.h"
#include "core/io/mat/mat_reader.h"

namespace loupe {
namespace {

/// The surrounds stand for photos. To find eyes in them, they are drawn at a size that shows eyes.
Catalog catalogDemo(const ImportOptions& options, const Progress& progress) {
  const Size size = options.eyes == kFindEyes ? Size{80, 80} : options.size.value_or(DemoOptions().size);
  const auto faces = std::make_shared<const Dataset>(generateDemoFaces({.size = size}, progress));
  Catalog catalog{.name = faces->name, .labelled = true};
  for (const Face& face : faces->faces) {
    const auto load = [faces, &face](int /*detail*/) { return Photo{face.surround, sizeOf(face.surround)}; };
    catalog.entries.push_back({face.origin.substr(kDemoSource.size() + 1), face.origin, load,
                               faces->subjects[face.subject], eyesOf({}, surroundSize(size), standardEyes(size))});
  }
  return catalog;
}

QString extensionOf(const std::filesystem::path& file) { return QString::fromStdString(file.extension()).toLower(); }

/// Several of these are zip files, and would be refused only for holding no image.
void refuseOtherForms(const std::filesystem::path& file) {
  for (const auto& [extensions, remedy] : {std::pair{QStringList{".xlsx", ".xls", ".ods"}, "save the sheet as CSV"},
                                           {{".npy", ".npz", ".pkl", ".h5"}, "save the arrays with scipy.io.savemat"},
                                           {{".7z", ".rar"}, "unpack it first"}}) {
    if (extensions.contains(extensionOf(file))) {
      throw InputError(fmt::format("{}: {} files are not read; {}", file.string(), file.extension().string(), remedy));
    }
  }
}

Catalog catalogFile(const std::filesystem::path& file, const Progress& progress) {
  refuseOtherForms(file);
  if (hasImageExtension(file.native()) || isImageFile(file)) {
    return {.entries = {{file.filename(), file, fileLoader(file)}}};
  }
  return isArchive(file) ? catalogArchive(file, progress) : catalogList(file);
}

}  // namespace

Catalog catalogSource(const std::filesystem::path& source, const ImportOptions& options, const Progress& progress) {
  if (source == kDemoSource) return catalogDemo(options, progress);
  std::error_code error;
  const bool isFolder = is_directory(source, error);
  if (!isFolder && !is_regular_file(source, error)) {
    throw InputError(source.string() + ": " + (error ? error.message() : "neither a folder nor a regular file"));
  }
  const bool isMatrix = !isFolder && (MatReader::recognizes(source) || extensionOf(source) == ".mat");
  Catalog catalog = isMatrix   ? catalogMatrix(source, options)
                    : isFolder ? catalogFolder(source, progress)
                               : catalogFile(source, progress);
  if (!isMatrix && (options.storedSize || options.runLength > 0)) {
    catalog.warnings.push_back({source, "--stored-size and --run-length are ignored, since it is not a MAT file"});
  }
  catalog.name = nameAsText(isFolder ? canonical(source, error).filename() : source.stem());
  for (CatalogEntry& entry : catalog.entries) entry.name = nameAsText(entry.name);
  return catalog;
}

}  // namespace loupe
