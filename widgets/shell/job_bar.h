#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace loupe {

class Job;
class Jobs;

/// In the status bar: the progress of the first busy job, and its Cancel. Quick jobs never show.
class JobBar : public QWidget {
 public:
  explicit JobBar(Jobs& jobs);

 private:
  [[nodiscard]] Job* shownJob() const;
  void follow();

  Jobs& jobs_;
  QLabel* label_;
  QProgressBar* bar_;
  QTimer tick_;
};

}  // namespace loupe
