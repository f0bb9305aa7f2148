#pragma once

#include <QProcess>
#include <string>
#include <vector>

namespace loupe::testing {

struct Outcome {
  int status = -1;  ///< -1 for a crash or a hang.
  std::string out;
  std::string err;
};

/// Runs the built faceloupe-cli, whose path the build gives as FACELOUPE_CLI.
inline Outcome runCli(const std::vector<std::string>& words) {
  QStringList arguments;
  for (const std::string& word : words) arguments << QString::fromStdString(word);
  QProcess process;
  process.start(FACELOUPE_CLI, arguments);
  const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
  return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
          process.readAllStandardError().toStdString()};
}

}  // namespace loupe::testing
