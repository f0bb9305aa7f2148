#pragma once

#include <QDialog>

#include "widgets/session/session.h"
#include "widgets/sweep/sweep.h"

namespace loupe {

/// Asks what to sweep and where to save it, then does so in the background.
class SweepDialog : public QDialog {
 public:
  SweepDialog(QWidget* window, Session& session);

 private:
  void useUsualRange();
  void exportTo(const std::filesystem::path& file);

  Session& session_;
  SweepOptions options_;
  Job job_;
};

}  // namespace loupe
