#include "core/io/mat/mat_writer.h"

#include <QTemporaryFile>
#include <array>
#include <memory>

#include <fmt/core.h>
#include <matio.h>

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/mat/mat_layout.h"

namespace loupe {
namespace {

matvar_t* createVariable(const char* name, const Matrix& matrix) {
  std::array shape = {static_cast<std::size_t>(matrix.rows()), static_cast<std::size_t>(matrix.cols())};
  return Mat_VarCreate(name, MAT_C_SINGLE, MAT_T_SINGLE, 2, shape.data(), const_cast<float*>(matrix.data()),
                       MAT_F_DONT_COPY_DATA);
}

matvar_t* createVariable(const char* name, const std::string& text) {
  const QString letters = QString::fromStdString(text);
  std::array shape = {std::size_t{1}, static_cast<std::size_t>(letters.toUcs4().size())};
  return Mat_VarCreate(name, MAT_C_CHAR, MAT_T_UTF8, 2, shape.data(), letters.toUtf8().data(), 0);
}

matvar_t* createVariable(const char* name, const std::vector<std::string>& texts) {
  std::array shape = {texts.size(), std::size_t{1}};
  matvar_t* cells = Mat_VarCreate(name, MAT_C_CELL, MAT_T_CELL, 2, shape.data(), nullptr, 0);
  for (int i = 0; i < std::ssize(texts); ++i) Mat_VarSetCell(cells, i, createVariable(nullptr, texts[i]));
  return cells;
}

bool writeVariables(const std::filesystem::path& path, const MatContents& contents) {
  // Our own header, because matio's has the time in it and equal models should be equal files.
  std::unique_ptr<mat_t, decltype(&Mat_Close)> file(
      Mat_CreateVer(path.c_str(), "MATLAB 5.0 MAT-file, written by Faceloupe", MAT_FT_MAT5), Mat_Close);
  if (!file) return false;
  for (const auto& entry : contents) {
    const std::unique_ptr<matvar_t, decltype(&Mat_VarFree)> variable(
        std::visit([&](const auto& value) { return createVariable(entry.first.c_str(), value); }, entry.second),
        Mat_VarFree);
    if (!variable || Mat_VarWrite(file.get(), variable.get(), MAT_COMPRESSION_NONE) != 0) return false;
  }
  return true;
}

}  // namespace

void saveMat(const std::filesystem::path& path, const MatContents& contents) {
  const auto failure = [&](const std::string& cause) {
    return InputError(fmt::format("{}: cannot be saved: {}", path.string(), cause));
  };
  // matio writes only to a file of its own, and does not notice a full disk.
  QTemporaryFile draft(QFile::decodeName(std::filesystem::absolute(path).c_str()) + ".XXXXXX");
  if (!draft.open()) throw failure(draft.errorString().toStdString());
  const std::filesystem::path draftPath = QFile::encodeName(draft.fileName()).toStdString();
  if (!writeVariables(draftPath, contents) || matLayoutOf(draftPath) != MatLayout::Whole) {
    throw failure("the disk is full, or a matrix is past the format's 2 GB");
  }
  const uchar* bytes = draft.map(0, draft.size());
  if (bytes == nullptr) throw failure(draft.errorString().toStdString());
  saveFile(path, {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(draft.size())});
}

}  // namespace loupe
