#include "core/io/import/sources/catalog.h"

#include <QString>
#include <memory>

#include "core/data/demo_faces.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/import/import_options.h"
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

Catalog catalogFile(const std::filesystem::path& file, const ImportOptions& options, const Progress& progress) {
  if (MatReader::recognizes(file) || QString::fromStdString(file.extension()).toLower() == ".mat") {
    return catalogMatrix(file, options);
  }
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
  Catalog catalog = isFolder ? catalogFolder(source, progress) : catalogFile(source, options, progress);
  catalog.name = nameAsText(isFolder ? canonical(source, error).filename() : source.stem());
  for (CatalogEntry& entry : catalog.entries) entry.name = nameAsText(entry.name);
  return catalog;
}

}  // namespace loupe
