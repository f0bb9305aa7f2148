#include "core/io/model/model_file.h"

#include <QString>
#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include "core/base/error.h"
#include "core/base/version.h"
#include "core/io/mat/mat_reader.h"
#include "core/io/mat/mat_writer.h"
#include "core/io/parameter_json.h"
#include "core/recovery/program/program_basis.h"

namespace loupe {
namespace {

constexpr int kModelFormat = 1;
constexpr std::string_view kFormatVariable = "faceloupe_model";
constexpr std::string_view kChecksumVariable = "checksum";
constexpr std::string_view kRobustPrefix = "robust_";
using Texts = std::vector<std::string>;

/// A MAT file has no check of its own, and a changed byte would otherwise be a silently wrong result.
std::string checksumOf(const MatContents& contents) {
  uLong crc = 0;
  const auto addBytes = [&crc](const void* bytes, std::size_t count) {
    if (count > 0) crc = crc32_z(crc, static_cast<const Bytef*>(bytes), count);
  };
  const auto addText = [&](const std::string& text) {
    const std::string stored = QString::fromStdString(text).toStdString();  // Bytes that are not UTF-8 change.
    addBytes(stored.c_str(), stored.size() + 1);
  };
  for (const auto& [name, value] : contents) {
    addText(name);
    if (const auto* matrix = std::get_if<Matrix>(&value)) addBytes(matrix->data(), matrix->size() * sizeof(float));
    if (const auto* text = std::get_if<std::string>(&value)) addText(*text);
    if (const auto* texts = std::get_if<Texts>(&value)) std::ranges::for_each(*texts, addText);
  }
  return fmt::format("{:08x}", crc);
}

Json describeModel(const Model& model) {
  Settings settings = model.settings;
  Json about = {{"release", version()},
                {"dataset", model.gallery.dataset->name},
                {"size", toString(model.size())},
                {"eye-aligned", model.gallery.dataset->eyeAligned},
                {"settings", toJson(parametersOf(settings))}};
  if (model.rejection) {
    RecognitionOptions options = model.rejection->calibratedWith;
    about["rejection"] = {{"threshold", model.rejection->threshold},
                          {"false-accept-rate", model.rejection->falseAcceptRate},
                          {"settings", toJson(parametersOf(options))}};
  }
  return about;
}

MatContents contentsOf(const Model& model) {
  const std::vector<Face>& faces = model.gallery.dataset->faces;
  Matrix pixels(model.size().pixels(), std::ssize(faces));
  Matrix labels(std::ssize(faces), 1);
  Texts origins;
  for (Index i = 0; i < pixels.cols(); ++i) {
    pixels.col(i) = asVector(faces[i].image);
    labels(i) = static_cast<float>(faces[i].subject + 1);
    origins.push_back(faces[i].origin);
  }
  MatContents contents = {{std::string(kFormatVariable), Matrix::Constant(1, 1, kModelFormat)},
                          {"about", toText(describeModel(model))},
                          {"mean", Matrix(model.subspace.mean)},
                          {"W", model.subspace.directions},
                          {"W_sharp", model.subspace.complement},
                          {"spectrum", Matrix(model.subspace.spectrum)},
                          {"spectrum_sharp", Matrix(model.subspace.complementSpectrum)},
                          {"subjects", model.subjects()},
                          {"labels", labels},
                          {"origins", origins},
                          {"embeddings", model.gallery.embeddings}};
  contents["gallery"] = std::move(pixels);
  if (model.robust) {
    for (auto& [name, table] : toTables(*model.robust)) contents[std::string(kRobustPrefix) + name] = std::move(table);
  }
  contents[std::string(kChecksumVariable)] = checksumOf(contents);
  return contents;
}

MatContents readContents(const MatReader& file, const Progress& progress) {
  MatContents contents;
  for (const MatVariable& variable : file.variables()) {
    progress.throwIfCancelled();
    if (variable.holdsNumbers()) {
      contents[variable.name] = file.readFloats(variable.name);
    } else if (variable.kind == MatVariable::Kind::Text) {
      contents[variable.name] = file.readTexts(variable.name).front();
    } else {
      contents[variable.name] = file.readTexts(variable.name);
    }
  }
  return contents;
}

void require(bool holds, std::string_view otherwise) {
  if (!holds) throw InputError(std::string(otherwise));
}

template <typename Value>
Value take(MatContents& contents, std::string_view name) {
  auto entry = contents.extract(std::string(name));
  require(entry && std::holds_alternative<Value>(entry.mapped()), fmt::format(R"("{}" is missing)", name));
  return std::get<Value>(std::move(entry.mapped()));
}

Matrix takeMatrix(MatContents& contents, std::string_view name, Index rows) {
  auto matrix = take<Matrix>(contents, name);
  require(matrix.rows() == rows && matrix.allFinite(), fmt::format(R"("{}" does not fit the rest)", name));
  return matrix;
}

Vector takeVector(MatContents& contents, std::string_view name, Index size) {
  const Matrix column = takeMatrix(contents, name, size);
  require(column.size() == size, fmt::format(R"("{}" is not a vector)", name));
  return column.reshaped();
}

Subspace takeSubspace(MatContents& contents, Index pixels) {
  Subspace subspace;
  subspace.mean = takeVector(contents, "mean", pixels);
  subspace.directions = takeMatrix(contents, "W", pixels);
  subspace.complement = takeMatrix(contents, "W_sharp", pixels);
  subspace.spectrum = takeVector(contents, "spectrum", subspace.directions.cols());
  subspace.complementSpectrum = takeVector(contents, "spectrum_sharp", subspace.complement.cols());
  require(subspace.directions.cols() + subspace.complement.cols() <= pixels, "it has more directions than pixels");
  return subspace;
}

Dataset takeGalleryFaces(MatContents& contents, const Json& about, Size size) {
  Dataset faces{about.at("dataset"), take<Texts>(contents, "subjects"), {}, about.at("eye-aligned")};
  const Matrix pixels = takeMatrix(contents, "gallery", size.pixels());
  const Vector labels = takeVector(contents, "labels", pixels.cols());
  const auto origins = take<Texts>(contents, "origins");
  require(pixels.cols() > 0 && std::ssize(origins) == pixels.cols() && labels.minCoeff() >= 1 &&
              labels.maxCoeff() <= static_cast<float>(faces.subjects.size()),
          "its labels do not fit its gallery");
  for (Index i = 0; i < pixels.cols(); ++i) {
    faces.faces.push_back({toImage(pixels.col(i), size), static_cast<int>(labels[i]) - 1, origins[i]});
  }
  return faces;
}

SharedRobustModel takeRobustModel(MatContents& contents, const Dataset& gallery) {
  RobustTables tables;
  for (auto& [name, value] : contents) {
    auto* table = std::get_if<Matrix>(&value);
    if (table != nullptr && name.starts_with(kRobustPrefix))
      tables[name.substr(kRobustPrefix.size())] = std::move(*table);
  }
  return tables.empty() ? nullptr : robustModelFromTables(tables, gallery.images(), gallery.labels());
}

Model takeModel(MatContents contents) {
  const auto checksum = take<std::string>(contents, kChecksumVariable);
  require(checksum == checksumOf(contents), "its checksum does not match");
  const Json about = Json::parse(take<std::string>(contents, "about"));
  const Size size = parseSize(about.at("size").get<std::string>());

  Model model;
  setFromJson(parametersOf(model.settings), about.at("settings"));
  if (about.contains("rejection")) {
    const Json& saved = about.at("rejection");
    model.rejection = {saved.at("threshold"), saved.at("false-accept-rate")};
    setFromJson(parametersOf(model.rejection->calibratedWith), saved.at("settings"));
  }
  model.subspace = takeSubspace(contents, size.pixels());
  model.programBasis = std::make_shared<const ProgramBasis>(size, model.subspace.mean, model.subspace.span());
  Gallery& gallery = model.gallery;
  gallery.dataset = std::make_shared<const Dataset>(takeGalleryFaces(contents, about, size));
  gallery.embeddings = takeMatrix(contents, "embeddings", model.subspace.dimension());
  const auto [bagSize, rest] = std::div(gallery.embeddings.cols(), std::ssize(gallery.dataset->faces));
  require(bagSize > 0 && rest == 0, "its embeddings do not fit its gallery");
  gallery.bagSize = static_cast<int>(bagSize);
  model.robust = takeRobustModel(contents, *gallery.dataset);
  return model;
}

void checkFormat(const MatReader& file, const std::filesystem::path& path) {
  if (file.find(kFormatVariable) == nullptr) {
    throw InputError(path.string() + ": is not a Faceloupe model; make one with faceloupe-cli train");
  }
  if (const float format = file.readFloats(kFormatVariable).sum(); format > kModelFormat) {
    throw InputError(fmt::format("{}: has model format {}, and this release reads up to {}; open it with a newer one",
                                 path.string(), format, kModelFormat));
  }
}

}  // namespace

void saveModel(const std::filesystem::path& path, const Model& model) { saveMat(path, contentsOf(model)); }

Model loadModel(const std::filesystem::path& path, const Progress& progress) {
  const MatReader file(path);
  checkFormat(file, path);
  MatContents contents = readContents(file, progress);
  const auto damaged = [&](const std::exception& cause) {
    return InputError(fmt::format("{}: the model is damaged ({}); restore it from a copy, or train it again",
                                  path.string(), cause.what()));
  };
  Model model;
  try {
    model = takeModel(std::move(contents));
  } catch (const InputError& error) {
    throw damaged(error);
  } catch (const Json::exception& error) {
    throw damaged(error);
  }
  const RecognitionOptions options = model.settings.recognition;
  return prepareFor(std::move(model), options, progress);
}

void checkModelDestination(const std::filesystem::path& path) {
  const std::filesystem::path folder = absolute(path).parent_path();
  if (!is_directory(folder)) throw InputError(fmt::format("{}: there is no folder {}", path.string(), folder.string()));
  if (is_directory(path)) throw InputError(path.string() + ": is a folder; give the model a file name");
  if (is_regular_file(path) && file_size(path) > 0 && !isModelFile(path)) {
    throw InputError(path.string() + ": exists and is not a Faceloupe model; choose another name, or remove it first");
  }
}

bool isModelFile(const std::filesystem::path& path) {
  try {
    return MatReader::recognizes(path) && MatReader(path).find(kFormatVariable) != nullptr;
  } catch (const InputError&) {
    return false;  // Whichever reader is tried next will name the damage.
  }
}

}  // namespace loupe
