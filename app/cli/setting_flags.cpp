#include "app/cli/setting_flags.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/cli/terminal.h"
#include "core/base/error.h"

namespace loupe::cli {
namespace {

std::string helpOf(const Parameter& parameter, bool showDefault) {
  std::string help = parameter.info().help;
  if (parameter.kind() == Parameter::Kind::Switch) return wrapHelp(help);
  help += " Takes " + parameter.allowed();
  if (!parameter.info().unit.empty()) help += " (" + parameter.info().unit + ")";
  if (showDefault) help += "; by default " + parameter.text();
  return wrapHelp(help + ".");
}

}  // namespace

void SettingFlags::add(CLI::App& command, const std::string& heading, const Parameters& parameters, bool showDefaults) {
  for (const Parameter& parameter : parameters) {
    const std::string& key = parameter.info().key;
    const auto remember = [this, parameter](const std::string& text) {
      try {
        parameter.set(text);
      } catch (const InputError& error) {
        throw CLI::ValidationError(std::string("--") + error.what());
      }
      given_[parameter.info().key] = text;
    };
    const std::string help = helpOf(parameter, showDefaults);
    if (parameter.kind() == Parameter::Kind::Switch) {
      const auto count = [remember](std::int64_t balance) { remember(balance > 0 ? "true" : "false"); };
      command.add_flag_function(fmt::format("--{0},!--no-{0}", key), count, help)->group(heading);
    } else {
      const bool isChoice = parameter.kind() == Parameter::Kind::Choice;
      command.add_option_function<std::string>("--" + key, remember, help)
          ->type_name(isChoice ? "NAME" : "N")
          ->group(heading);
    }
  }
}

void SettingFlags::applyTo(const Parameters& parameters) const {
  for (const Parameter& parameter : parameters) {
    if (const auto given = given_.find(parameter.info().key); given != given_.end()) parameter.set(given->second);
  }
}

void addThreadsFlag(CLI::App& command, int& threads) {
  command.add_option("--threads", threads, "Threads to use; by default one a core. Results do not depend on it.")
      ->type_name("N")
      ->check(CLI::Range(1, 4096).description(""));
}

}  // namespace loupe::cli
