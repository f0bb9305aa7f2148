#pragma once

#include "widgets/controls/banner.h"
#include "widgets/project/project_control.h"

namespace loupe {

/// Tells of a job that failed or was cancelled, for as long as that is so, and offers the way out.
class JobBanner : public Banner {
 public:
  JobBanner(Session& session, ProjectControl& project);

 private:
  using Trouble = std::pair<const Job*, std::exception_ptr>;

  void follow();
  [[nodiscard]] std::vector<Remedy> remediesFor(Job& job);

  Session& session_;
  ProjectControl& project_;
  /// Each is told once, so that a banner which was dismissed stays away.
  std::vector<Trouble> told_;
  const Job* shown_ = nullptr;
};

}  // namespace loupe
