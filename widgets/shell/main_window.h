#pragma once

#include <QMainWindow>

#include "widgets/session/session.h"
#include "widgets/shell/page_stack.h"

namespace loupe {

class Banner;

/// Puts the parts of the window together.
class MainWindow : public QMainWindow {
 public:
  explicit MainWindow(Document document = {});
  ~MainWindow() override;

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] PageStack& pages() { return *pages_; }

 protected:
  void customEvent(QEvent* event) override;

 private:
  void showJobProblem();

  Session session_;
  PageStack* pages_;
  Banner* jobProblem_;
  Banner* problem_;
};

}  // namespace loupe
