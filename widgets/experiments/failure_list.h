#pragma once

#include <QWidget>
#include <memory>
#include <optional>

#include "core/experiment/failures.h"
#include "widgets/experiments/run_keeper.h"

class QLabel;
class QListView;
class QPushButton;

namespace loupe {

/// The probes behind a cell or a point. A click opens one in Inspect, exactly as the experiment had it.
class FailureList : public QWidget {
  Q_OBJECT

 public:
  explicit FailureList(Session& session);

  /// The query stays while the plan does.
  void setRun(std::shared_ptr<const ShownRun> shown);
  void setQuery(std::optional<ProbeQuery> query);

 private:
  class Probes;
  void inspect(const QModelIndex& index);
  void adoptSettings();

  Session& session_;
  std::shared_ptr<const ShownRun> shown_;
  std::optional<ProbeQuery> query_;
  QLabel* heading_;
  QListView* list_;
  QPushButton* adopt_;
  Probes* probes_;
};

}  // namespace loupe
