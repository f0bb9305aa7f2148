#pragma once

#include "widgets/session/session.h"

namespace loupe {

/// Trains the present settings on every face, as `faceloupe-cli train` does, and saves the model.
class ModelSaver {
 public:
  ModelSaver(QWidget& window, Session& session);

  void ask();

 private:
  void saveTo(const std::filesystem::path& file);

  QWidget& window_;
  Session& session_;
  Job job_;
};

}  // namespace loupe
