#include <QDir>
#include <QTemporaryFile>
#include <algorithm>
#include <array>
#include <clocale>
#include <map>
#include <memory>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/io/import/options/import_limits.h"
#include "core/io/import/sources/catalog.h"
#include "core/io/import/sources/image_names.h"
#include "core/io/import/sources/natural_order.h"

namespace loupe {
namespace {

/// libarchive gives names in the thread's locale, and loses those that it cannot spell there.
class Utf8Locale {
 public:
  Utf8Locale() : previous_(uselocale(utf8())) {}
  ~Utf8Locale() { uselocale(previous_); }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;

 private:
  static locale_t utf8() {
    static locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
  }
  locale_t previous_;
};

/// Steps through an archive's members, and refuses it as soon as they pass the limits.
class ArchiveReader {
 public:
  explicit ArchiveReader(std::filesystem::path path) : path_(std::move(path)) {
    // A zip is read by its index, so a truncated one is refused instead of read in part.
    for (const auto enable :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
      enable(handle_.get());
    }
    opened_ = archive_read_open_filename(handle_.get(), path_.c_str(), kBlockBytes) == ARCHIVE_OK;
  }

  [[nodiscard]] bool opened() const { return opened_; }
  [[nodiscard]] bool isZip() const { return archive_format(handle_.get()) == ARCHIVE_FORMAT_ZIP; }
  [[nodiscard]] std::int64_t bytesRead() const { return archive_filter_bytes(handle_.get(), -1); }

  /// Null after the last.
  archive_entry* next() {
    archive_entry* member = nullptr;
    const int status = opened_ ? archive_read_next_header(handle_.get(), &member) : ARCHIVE_FATAL;
    if (status == ARCHIVE_EOF) return nullptr;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) refuse("the archive is truncated or damaged: " + cause());
    unpacked_ += std::clamp<std::int64_t>(archive_entry_size(member), 0, kMaxUnpackedBytes + 1);
    if (unpacked_ > kMaxUnpackedBytes)
      refuse(fmt::format("unpacks to more than {} GiB, which is the limit", kMaxUnpackedBytes >> 30));
    if (++members_ > kMaxFiles) refuse(fmt::format("holds more than {} files, which is the limit", kMaxFiles));
    return member;
  }

  /// The member's next block; empty at its end, and nothing when it is damaged.
  std::optional<std::string_view> read() {
    const la_ssize_t count = archive_read_data(handle_.get(), block_.data(), block_.size());
    if (count < 0) return std::nullopt;
    return std::string_view(block_.data(), count);
  }

  [[nodiscard]] std::string cause() const {
    const char* text = archive_error_string(handle_.get());
    return text != nullptr ? text : "unknown cause";
  }
  [[noreturn]] void refuse(std::string_view why) const { throw InputError(fmt::format("{}: {}", path_.string(), why)); }

 private:
  static constexpr std::size_t kBlockBytes = 1 << 16;

  Utf8Locale locale_;
  std::filesystem::path path_;
  std::unique_ptr<archive, decltype(&archive_read_free)> handle_{archive_read_new(), archive_read_free};
  std::string block_ = std::string(kBlockBytes, '\0');
  bool opened_ = false;
  std::int64_t unpacked_ = 0;
  std::int64_t members_ = 0;
};

/// Copies the images, one after another, into one nameless temporary file: nothing is written where a member's name
/// says, and nothing is left behind after a crash.
class Unpacker {
 public:
  Unpacker(const std::filesystem::path& path, Progress progress)
      : path_(path), reader_(path), progress_(std::move(progress)) {
    if (!spool_->open()) refuseForSpace();
  }

  Catalog run() && {
    const auto packedBytes = static_cast<double>(std::filesystem::file_size(path_));
    while (archive_entry* member = reader_.next()) {
      progress_.report(std::min(1.0, reader_.bytesRead() / packedBytes), "Unpacking");
      if (archive_entry_filetype(member) != AE_IFDIR) add(member);
    }
    if (!spool_->flush()) refuseForSpace();
    for (auto& [name, load] : images_) catalog_.entries.push_back({name, originOf(name), std::move(load)});
    std::ranges::sort(catalog_.entries, naturalLess, &CatalogEntry::name);
    return std::move(catalog_);
  }

 private:
  static std::filesystem::path nameOf(const char* stored) {
    std::string name = stored != nullptr ? stored : "(a name that cannot be read)";
    std::ranges::replace(name, '\\', '/');
    return std::filesystem::path(name).lexically_normal().relative_path();
  }

  [[nodiscard]] std::string originOf(const std::string& name) const { return path_.string() + '/' + name; }
  void skip(const std::string& name, std::string_view why) {
    catalog_.skipped.push_back({originOf(name), std::string(why)});
  }
  [[noreturn]] void refuseForSpace() const {
    reader_.refuse(fmt::format("cannot be unpacked in {}: {}", QDir::tempPath().toStdString(),
                               spool_->errorString().toStdString()));
  }

  void add(archive_entry* member) {
    const std::filesystem::path name = nameOf(archive_entry_pathname(member));
    const char* linked = archive_entry_hardlink(member);
    if (archive_entry_is_encrypted(member) != 0) reader_.refuse("the archive is encrypted; unpack it first");
    if (std::ranges::any_of(name, [](const auto& part) { return isHiddenName(part.native()); })) {
      skip(name, kHiddenReason);
    } else if (linked != nullptr && images_.contains(nameOf(linked))) {
      keep(name, images_.at(nameOf(linked)));
    } else if (linked != nullptr || archive_entry_filetype(member) != AE_IFREG) {
      skip(name, "not a regular file");
    } else {
      unpack(name, std::min(archive_entry_size(member), kMaxPhotoBytes));
    }
  }

  void unpack(const std::string& name, std::int64_t mostBytes) {
    const qint64 start = spool_->pos();
    std::optional<std::string_view> block = reader_.read();
    if (block && !startsAsImage(*block)) return skip(name, kNotAnImage);
    for (; block && !block->empty(); block = reader_.read()) {
      progress_.throwIfCancelled();
      if (spool_->write(block->data(), static_cast<qint64>(block->size())) < 0) refuseForSpace();
      if (spool_->pos() - start > mostBytes)
        reader_.refuse(name + " unpacks to more than it states, or than the limit for an image");
    }
    if (!block) return skip(name, "damaged in the archive: " + reader_.cause());
    keep(name, [spool = spool_, file = spool_->handle(), start, count = spool_->pos() - start](int detail) {
      std::string bytes(count, '\0');
      if (pread(file, bytes.data(), count, start) != count) throw InputError("its unpacked copy cannot be read");
      return decodePhoto(bytes, detail);
    });
  }

  void keep(const std::string& name, PhotoLoader load) {
    if (!images_.insert_or_assign(name, std::move(load)).second)
      skip(name, "replaced by a later file of the same name");
  }

  std::filesystem::path path_;
  ArchiveReader reader_;
  Progress progress_;
  std::shared_ptr<QTemporaryFile> spool_ = std::make_shared<QTemporaryFile>();
  std::map<std::string, PhotoLoader> images_;
  Catalog catalog_;
};

}  // namespace

bool isArchive(const std::filesystem::path& file) {
  constexpr std::array kExtensions = {".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst"};
  return std::ranges::count(kExtensions, QString::fromStdString(file.extension()).toLower()) > 0 ||
         ArchiveReader(file).opened();
}

Catalog catalogArchive(const std::filesystem::path& archive, const Progress& progress) {
  // A zip's index shows whether it is within the limits before anything is unpacked.
  for (ArchiveReader index(archive); index.next() != nullptr && index.isZip();) progress.throwIfCancelled();
  return Unpacker(archive, progress).run();
}

}  // namespace loupe
