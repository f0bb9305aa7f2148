#include "core/io/import/import.h"

#include <cmath>
#include <map>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/data/demo_faces.h"
#include "core/io/mat/mat_reader.h"

namespace loupe {

ImportResult importDataset(const std::filesystem::path& source, const ImportOptions& options, const Progress& progress,
                           const ImportResult* /*previous*/) {
  if (source == kDemoSource) return {generateDemoFaces({.size = options.size.value_or(Size{32, 32})}, progress), {}};
  ImportResult result;
  result.dataset.name = source.stem();
  std::map<std::string, int> subjects;
  const auto add = [&](const Image& image, const std::string& label, const std::string& origin) {
    const Size usual{static_cast<int>(std::lround(32.0 * image.cols() / image.rows())), 32};
    const Size size = result.dataset.faces.empty() ? options.size.value_or(usual) : result.dataset.size();
    const auto [subject, isNew] = subjects.try_emplace(label, subjects.size());
    if (isNew) result.dataset.subjects.push_back(label);
    result.dataset.faces.push_back({resize(image, size), subject->second, origin});
  };
  if (std::filesystem::is_directory(source)) {
    for (const CatalogEntry& entry : catalogFolder(source, progress).entries) {
      try {
        add(entry.load(kUsualDetail).pixels, std::filesystem::path(entry.origin).parent_path().filename(),
            entry.origin);
      } catch (const InputError& error) {
        result.report.skipped.push_back({entry.origin, error.what()});
      }
    }
  } else {
    const MatReader file(source);
    const Matrix images = file.readFloats("fea").transpose() / 255;
    const Matrix labels = file.readFloats("gnd");
    const int side = static_cast<int>(std::sqrt(images.rows()));
    for (Index i = 0; i < images.cols(); ++i) {
      add(images.col(i).reshaped(side, side).array(), std::to_string(std::lround(labels(i))),
          source.string() + "#" + std::to_string(i + 1));
    }
  }
  if (result.dataset.faces.empty()) throw InputError(source.string() + ": holds no usable image");
  result.report.duplicates = findDuplicates(result.dataset);
  return result;
}

}  // namespace loupe
