#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <archive.h>
#include <archive_entry.h>
#include <matio.h>

#include "core/base/matrix.h"

namespace loupe::testing {

struct Member {
  std::string name;
  std::string bytes;
  std::string linksTo = {};
};

/// In the format that the extension names, such as .zip or .tar.gz.
inline std::filesystem::path writeArchive(const std::filesystem::path& file, const std::vector<Member>& members) {
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
  archive_write_set_format_filter_by_ext(writer.get(), file.c_str());
  archive_write_open_filename(writer.get(), file.c_str());
  for (const Member& member : members) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), member.name.c_str());
    archive_entry_set_mode(entry.get(), (member.linksTo.empty() ? AE_IFREG : AE_IFLNK) | 0644);
    archive_entry_set_size(entry.get(), std::ssize(member.bytes));
    if (!member.linksTo.empty()) archive_entry_set_symlink(entry.get(), member.linksTo.c_str());
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), member.bytes.data(), member.bytes.size());
  }
  return file;
}

/// Writes MAT files in the layouts that users have, which the product itself never saves.
class MatFixture {
 public:
  explicit MatFixture(const std::filesystem::path& file, mat_ft version = MAT_FT_MAT5,
                      matio_compression compression = MAT_COMPRESSION_NONE)
      : file_(Mat_CreateVer(file.c_str(), nullptr, version), Mat_Close), compression_(compression) {}

  /// Stored as doubles, or else as the given class and type, which must be those of Stored.
  template <typename Stored = double>
  MatFixture& add(const char* name, const Matrix& numbers, std::vector<std::size_t> shape = {},
                  matio_classes kind = MAT_C_DOUBLE, matio_types type = MAT_T_DOUBLE) {
    Eigen::MatrixX<Stored> stored = numbers.cast<Stored>();
    if (shape.empty()) shape = shapeOf(numbers);
    return write(Mat_VarCreate(name, kind, type, static_cast<int>(shape.size()), shape.data(), stored.data(), 0));
  }

  MatFixture& addSparse(const char* name, const Matrix& numbers) {
    std::vector<mat_uint32_t> rows;
    std::vector<mat_uint32_t> starts = {0};
    std::vector<double> values;
    for (const auto& column : numbers.colwise()) {
      for (Index row = 0; row < column.size(); ++row) {
        if (column[row] == 0) continue;
        rows.push_back(row);
        values.push_back(column[row]);
      }
      starts.push_back(rows.size());
    }
    const mat_uint32_t count = starts.back();
    mat_sparse_t sparse{count, rows.data(),  count, starts.data(), static_cast<mat_uint32_t>(starts.size()),
                        count, values.data()};
    return write(Mat_VarCreate(name, MAT_C_SPARSE, MAT_T_DOUBLE, 2, shapeOf(numbers).data(), &sparse, 0));
  }

 private:
  static std::vector<std::size_t> shapeOf(const Matrix& numbers) {
    return {static_cast<std::size_t>(numbers.rows()), static_cast<std::size_t>(numbers.cols())};
  }

  MatFixture& write(matvar_t* variable) {
    Mat_VarWrite(file_.get(), variable, compression_);
    Mat_VarFree(variable);
    return *this;
  }

  std::unique_ptr<mat_t, decltype(&Mat_Close)> file_;
  matio_compression compression_;
};

}  // namespace loupe::testing
