#pragma once

#include <QWidget>

#include "widgets/session/session.h"

namespace loupe {

/// The buttons that bring another probe: one that plain matching gets wrong, or a picture from outside.
class ProbeChooser : public QWidget {
 public:
  explicit ProbeChooser(Session& session);

  void findFailure();
  void openOutsideProbe(const std::filesystem::path& file);

 private:
  Session& session_;
  Job job_;
};

}  // namespace loupe
