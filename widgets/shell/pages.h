#pragma once

#include <QString>
#include <vector>

namespace loupe {

class Page;
class Session;

struct PageEntry {
  QString name;  ///< In scenes, and of its icon.
  QString title;
  Page* (*make)(Session&);
};

/// In the order of the page list.
[[nodiscard]] const std::vector<PageEntry>& pageEntries();

}  // namespace loupe
