#include "core/io/experiment/split_file.h"

#include <QDir>
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/import/sources/natural_order.h"
#include "core/io/mat/mat_reader.h"

namespace loupe {
namespace {

FaceIndices readIndices(const MatReader& file, const std::string& path, const char* name) {
  constexpr int kMostIndices = 10'000'000;
  const MatVariable* variable = file.find(name);
  if (variable == nullptr || !variable->holdsNumbers() || variable->elements() > kMostIndices ||
      std::min(variable->rows(), variable->columns()) != 1) {
    throw InputError(fmt::format("{}: needs {}, a row or column of image numbers", path, name));
  }
  const Eigen::MatrixXd numbers = file.readDoubles(name);
  FaceIndices faces;
  for (const double number : numbers.reshaped()) {
    if (!(number >= 1 && number <= kMostIndices) || number != std::floor(number)) {
      throw InputError(
          fmt::format("{}: {} holds {}, but images are counted in whole numbers from 1", path, name, number));
    }
    faces.push_back(static_cast<int>(number) - 1);
  }
  std::ranges::sort(faces);
  if (const auto twice = std::ranges::adjacent_find(faces); twice != faces.end()) {
    throw InputError(fmt::format("{}: {} names image {} twice", path, name, *twice + 1));
  }
  return faces;
}

Split readSplit(const std::string& path) {
  const MatReader file(path);
  Split split{readIndices(file, path, "trainIdx"), readIndices(file, path, "testIdx")};
  if (file.find("galleryIdx") != nullptr) split.gallery = readIndices(file, path, "galleryIdx");
  for (const int probe : split.probes) {
    if (std::ranges::binary_search(split.enrolled(), probe)) {
      throw InputError(fmt::format("{}: image {} is both a probe and in the gallery", path, probe + 1));
    }
  }
  return split;
}

}  // namespace

std::vector<Split> readSplits(const std::filesystem::path& path) {
  if (std::error_code error; !is_directory(path, error)) return {readSplit(path)};
  std::vector<std::string> files;
  for (const QFileInfo& file : QDir(path).entryInfoList({"*.mat"}, QDir::Files))
    files.push_back(file.filesystemFilePath());
  if (files.empty()) throw InputError(path.string() + ": holds no .mat file with a split");
  std::ranges::sort(files, naturalLess);
  std::vector<Split> splits(files.size());
  std::ranges::transform(files, splits.begin(), readSplit);
  return splits;
}

}  // namespace loupe
