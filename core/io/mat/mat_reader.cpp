#include "core/io/mat/mat_reader.h"

#include <QString>
#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <matio.h>

#include "core/base/error.h"
#include "core/base/memory.h"
#include "core/io/mat/mat_layout.h"

namespace loupe {
namespace {

using Variable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

// matio tells of damaged data only through its log, and then carries on.
thread_local std::string complaint;

void noteComplaint(int /*level*/, char* message) {  // NOLINT(readability-non-const-parameter): matio's signature
  if (complaint.empty()) complaint = QString(message).simplified().toStdString();
}

MatVariable::Kind kindOf(const matvar_t& variable) {
  if (variable.isComplex != 0) return MatVariable::Kind::Other;
  if (variable.class_type == MAT_C_SPARSE) return MatVariable::Kind::Sparse;
  if (variable.class_type == MAT_C_CHAR) return MatVariable::Kind::Text;
  if (variable.class_type == MAT_C_CELL) return MatVariable::Kind::Cell;
  const bool numeric = variable.class_type >= MAT_C_DOUBLE && variable.class_type <= MAT_C_UINT64;
  return numeric ? MatVariable::Kind::Numeric : MatVariable::Kind::Other;
}

MatVariable describeVariable(const matvar_t& variable) {
  MatVariable described{variable.name != nullptr ? variable.name : "", kindOf(variable), {}};
  double elements = 1;
  for (int i = 0; variable.dims != nullptr && i < variable.rank; ++i) {
    elements *= std::max(1.0, static_cast<double>(variable.dims[i]));
    described.shape.push_back(static_cast<Index>(variable.dims[i]));
  }
  if (elements > 1e18) described.shape.clear();  // Their product would overflow.
  if (described.shape.size() < 2) return {described.name, MatVariable::Kind::Other, {0, 0}};
  return described;
}

/// Converts `count` stored numbers; false when the type is not one of numbers.
template <typename Scalar>
bool convertNumbers(matio_types type, const void* stored, Index count, Scalar* converted) {
  const auto from = [&]<typename Stored>(Stored) {
    std::copy_n(static_cast<const Stored*>(stored), count, converted);
    return true;
  };
  switch (type) {
    case MAT_T_DOUBLE:
      return from(double{});
    case MAT_T_SINGLE:
      return from(float{});
    case MAT_T_INT8:
      return from(std::int8_t{});
    case MAT_T_UINT8:
      return from(std::uint8_t{});
    case MAT_T_INT16:
      return from(std::int16_t{});
    case MAT_T_UINT16:
      return from(std::uint16_t{});
    case MAT_T_INT32:
      return from(std::int32_t{});
    case MAT_T_UINT32:
      return from(std::uint32_t{});
    case MAT_T_INT64:
      return from(std::int64_t{});
    case MAT_T_UINT64:
      return from(std::uint64_t{});
    default:
      return false;
  }
}

template <typename Numbers>
bool fillFromSparse(const matvar_t& variable, Numbers& numbers) {
  const auto& sparse = *static_cast<const mat_sparse_t*>(variable.data);
  std::vector<typename Numbers::Scalar> values(sparse.data != nullptr ? sparse.ndata : 0);
  if (sparse.jc == nullptr || sparse.njc != numbers.cols() + 1) return false;
  if (!convertNumbers(variable.data_type, sparse.data, std::ssize(values), values.data())) return false;
  numbers.setZero();
  for (Index column = 0; column < numbers.cols(); ++column) {
    for (std::size_t i = sparse.jc[column]; i < sparse.jc[column + 1]; ++i) {
      if (i >= values.size() || i >= sparse.nir || sparse.ir[i] >= numbers.rows()) return false;
      numbers(sparse.ir[i], column) = values[i];
    }
  }
  return true;
}

template <typename Numbers>
bool fill(const matvar_t& variable, Numbers& numbers) {
  if (numbers.size() == 0) return true;
  if (variable.data == nullptr) return false;
  if (variable.class_type == MAT_C_SPARSE) return fillFromSparse(variable, numbers);
  return variable.nbytes >= numbers.size() * Mat_SizeOf(variable.data_type) &&
         convertNumbers(variable.data_type, variable.data, numbers.size(), numbers.data());
}

/// The rows of a character array, which is stored column by column.
std::vector<std::string> rowsOfText(const matvar_t& variable) {
  if (variable.data == nullptr) return {""};
  const auto bytes = static_cast<qsizetype>(variable.nbytes);
  const bool wide = variable.data_type == MAT_T_UINT16 || variable.data_type == MAT_T_UTF16;
  const QString letters = wide ? QString(static_cast<const QChar*>(variable.data), bytes / 2)
                               : QString::fromUtf8(static_cast<const char*>(variable.data), bytes);
  std::vector<QString> rows(std::clamp<Index>(describeVariable(variable).rows(), 1, letters.size() + 1));
  for (qsizetype i = 0; i < letters.size(); ++i) rows[i % rows.size()] += letters[i];
  std::vector<std::string> texts;
  texts.reserve(rows.size());
  for (const QString& row : rows) texts.push_back((rows.size() > 1 ? row.trimmed() : row).toStdString());
  return texts;
}

}  // namespace

class MatReader::File {
 public:
  explicit File(const std::filesystem::path& path) : path_(path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) fail("there is no such file");
    const MatLayout layout = matLayoutOf(path);
    if (layout == MatLayout::Foreign) fail("cannot be read as a MAT file of version 5 to 7.3");
    if (layout == MatLayout::Truncated) fail("the MAT file is truncated; copy or download it again");
    [[maybe_unused]] static const int logging = Mat_LogInitFunc("faceloupe", noteComplaint);
    handle_.reset(Mat_Open(path.c_str(), MAT_ACC_RDONLY));
    complaint.clear();
    if (!handle_) fail("the MAT file is truncated or damaged; copy or download it again");
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}: {}", path_.string(), cause));
  }

  /// The next variable without its data; null after the last.
  Variable next() { return checked(Mat_VarReadNextInfo(handle_.get())); }

  Variable read(const MatVariable* wanted, std::string_view name) {
    if (wanted == nullptr) fail(fmt::format(R"(it has no variable "{}")", name));
    if (wanted->elements() > kMaxElements) {
      fail(fmt::format(R"("{}" has {} elements; the limit is {})", name, wanted->elements(), kMaxElements));
    }
    // Or one wrong byte in a shape would cost gigabytes.
    constexpr std::uintmax_t kBestDeflation = 1032;
    if (wanted->elements() / kBestDeflation > std::filesystem::file_size(path_)) {
      fail(fmt::format(R"("{}" is damaged: the file is too small for its {} elements)", name, wanted->elements()));
    }
    // matio's copy, and up to two of ours.
    requireMemory(16.0 * wanted->elements(), fmt::format(R"({}: reading "{}")", path_.string(), name),
                  "save a part of it");
    Variable variable = checked(Mat_VarRead(handle_.get(), wanted->name.c_str()));
    if (!variable) fail(fmt::format(R"("{}" is damaged)", name));
    return variable;
  }

  template <typename Numbers>
  Numbers readNumbers(const MatVariable* wanted, std::string_view name) {
    if (wanted != nullptr && !wanted->holdsNumbers()) fail(fmt::format(R"("{}" does not hold real numbers)", name));
    const Variable variable = read(wanted, name);
    Numbers numbers(wanted->rows(), wanted->columns());
    if (!fill(*variable, numbers)) fail(fmt::format(R"("{}" is damaged)", name));
    return numbers;
  }

 private:
  Variable checked(matvar_t* read) const {
    Variable variable(read, Mat_VarFree);
    if (!complaint.empty()) fail(fmt::format("the MAT file is damaged ({})", std::exchange(complaint, {})));
    return variable;
  }

  std::filesystem::path path_;
  std::unique_ptr<mat_t, decltype(&Mat_Close)> handle_{nullptr, Mat_Close};
};

Index MatVariable::columns() const {
  return std::accumulate(shape.begin() + 1, shape.end(), Index{1}, std::multiplies());
}

MatReader::MatReader(const std::filesystem::path& path) : file_(std::make_shared<File>(path)) {
  while (const Variable variable = file_->next()) variables_.push_back(describeVariable(*variable));
  // So matio opens a truncated file of version 7.3.
  if (variables_.empty()) file_->fail("the MAT file is empty, truncated or damaged; copy or download it again");
}

bool MatReader::recognizes(const std::filesystem::path& path) { return matLayoutOf(path) != MatLayout::Foreign; }

const MatVariable* MatReader::find(std::string_view name) const {
  const auto found = std::ranges::find(variables_, name, &MatVariable::name);
  return found == variables_.end() ? nullptr : &*found;
}

Matrix MatReader::readFloats(std::string_view name) const { return file_->readNumbers<Matrix>(find(name), name); }

Eigen::MatrixXd MatReader::readDoubles(std::string_view name) const {
  return file_->readNumbers<Eigen::MatrixXd>(find(name), name);
}

std::vector<std::string> MatReader::readTexts(std::string_view name) const {
  const Variable variable = file_->read(find(name), name);
  if (variable->class_type == MAT_C_CHAR) return rowsOfText(*variable);
  const std::string notText = fmt::format(R"("{}" does not hold text)", name);
  if (variable->class_type != MAT_C_CELL) file_->fail(notText);
  std::vector<std::string> texts;
  const std::size_t cells = variable->data != nullptr ? variable->nbytes / sizeof(matvar_t*) : 0;
  for (const matvar_t* cell : std::span(static_cast<matvar_t**>(variable->data), cells)) {
    if (cell == nullptr || cell->class_type != MAT_C_CHAR) file_->fail(notText);
    texts.push_back(rowsOfText(*cell).front());
  }
  return texts;
}

}  // namespace loupe
