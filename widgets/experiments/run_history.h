#pragma once

#include <QListWidget>
#include <filesystem>
#include <vector>

#include "widgets/session/job.h"

namespace loupe {

/// The runs that the window has kept and those that the document names, the newest first.
class RunHistory : public QListWidget {
  Q_OBJECT

 public:
  explicit RunHistory(Jobs& jobs);

  /// Reads the folders again in the background.
  void scan(const std::vector<std::filesystem::path>& documentRuns);
  void markCurrent(const std::filesystem::path& folder);

  [[nodiscard]] QSize sizeHint() const override { return {100, 9 * fontMetrics().height()}; }

 signals:
  void chosen(const std::filesystem::path& folder);

 private:
  std::filesystem::path current_;
  Job scanning_;
};

}  // namespace loupe
