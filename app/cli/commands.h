#pragma once

namespace CLI {
class App;
}

namespace loupe::cli {

/// Each adds a subcommand with its flags and its action. An action that fails throws.
void addInspectCommand(CLI::App& program);
void addTrainCommand(CLI::App& program);
void addRecognizeCommand(CLI::App& program);
void addProbeCommand(CLI::App& program);
void addEnrolCommand(CLI::App& program);
void addRunCommand(CLI::App& program);

}  // namespace loupe::cli
