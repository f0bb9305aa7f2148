#include <algorithm>
#include <deque>
#include <set>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/import/options/import_limits.h"
#include "core/io/import/sources/catalog.h"
#include "core/io/import/sources/image_names.h"
#include "core/io/import/sources/natural_order.h"

namespace loupe {
namespace {

namespace fs = std::filesystem;

class FolderWalk {
 public:
  explicit FolderWalk(fs::path root) : root_(std::move(root)) {}

  Catalog run(const Progress& progress) && {
    for (pending_ = {{root_, ""}}; !pending_.empty();) {
      progress.report(0, "Listing files");
      const Folder folder = std::move(pending_.front());
      pending_.pop_front();
      enter(folder);
    }
    std::ranges::sort(catalog_.entries, naturalLess, &CatalogEntry::name);
    return std::move(catalog_);
  }

 private:
  struct Folder {
    fs::path path;
    std::string prefix;  ///< Of the names in it.
  };

  void enter(const Folder& folder) {
    std::error_code error;
    const fs::path real = fs::canonical(folder.path, error);
    if (entered_.empty()) realRoot_ = real;
    const bool aboveRoot = real != realRoot_ && std::ranges::mismatch(real, realRoot_).in1 == real.end();
    if (!error && (aboveRoot || !entered_.insert(real).second)) {
      return skip(folder.path, "a link that loops, or leads to a folder that is read already");
    }
    std::vector<fs::directory_entry> children;
    for (fs::directory_iterator child(folder.path, error); !error && child != end(child); child.increment(error)) {
      if (++seen_ > kMaxFiles) {
        throw InputError(fmt::format("{}: holds more than {} files, which is the limit", root_.string(), kMaxFiles));
      }
      children.push_back(*child);
    }
    if (error) skip(folder.path, "the folder cannot be read: " + error.message());
    std::ranges::sort(children, {}, &fs::directory_entry::path);
    for (const fs::directory_entry& child : children) add(child, folder.prefix);
  }

  void add(const fs::directory_entry& child, const std::string& prefix) {
    const std::string name = prefix + child.path().filename().string();
    std::error_code error;
    if (isHiddenName(child.path().filename().native())) {
      skip(child.path(), std::string(kHiddenReason));
    } else if (child.is_regular_file(error)) {
      catalog_.entries.push_back({name, child.path().string(), fileLoader(child.path())});
    } else if (!child.is_directory(error)) {
      skip(child.path(), error ? "a broken link" : "not a regular file");
    } else if (child.is_symlink(error)) {
      pending_.push_back({child.path(), name + '/'});  // Last, so that a folder goes by its own name if it can.
    } else {
      pending_.push_front({child.path(), name + '/'});
    }
  }

  void skip(const fs::path& path, std::string reason) {
    catalog_.skipped.push_back({path.string(), std::move(reason)});
  }

  fs::path root_;
  fs::path realRoot_;
  std::deque<Folder> pending_;
  std::set<fs::path> entered_;
  std::int64_t seen_ = 0;
  Catalog catalog_;
};

}  // namespace

Catalog catalogFolder(const std::filesystem::path& folder, const Progress& progress) {
  return FolderWalk(folder).run(progress);
}

}  // namespace loupe
