#include <new>
#include <string>

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/version.h"

namespace {

constexpr int kFailure = 1;
constexpr int kBadUsage = 2;

int runProgram(int argc, char** argv) {
  using namespace loupe::cli;
  CLI::App program("Faceloupe: misalignment-robust face recognition.", "faceloupe-cli");
  program.set_version_flag("--version", "faceloupe-cli " + std::string(loupe::version()));
  program.footer("Each command has its own --help. Exit status: 0 done, 1 bad input or failure, 2 bad usage.");
  program.require_subcommand(1);
  program.get_formatter()->column_width(kHelpColumn);
  addInspectCommand(program);
  addTrainCommand(program);
  addRecognizeCommand(program);
  addProbeCommand(program);
  addEnrolCommand(program);
  addRunCommand(program);
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : kBadUsage;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return runProgram(argc, argv);
  } catch (const std::bad_alloc&) {
    loupe::cli::tell("error: out of memory; choose a smaller size or fewer images");
  } catch (const std::exception& error) {
    loupe::cli::tell(std::string("error: ") + error.what());
  }
  return kFailure;
}
