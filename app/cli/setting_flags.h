#pragma once

#include <map>
#include <string>

#include "app/cli/commands.h"
#include "core/base/parameter.h"

namespace loupe::cli {

/// A flag for each parameter. What the user gives is held back, so that it can be laid over a preset or a model's own
/// settings once those are known.
class SettingFlags {
 public:
  /// Adds the flags under a heading. The parameters' fields are scratch for checking values, so that a wrong one is bad
  /// usage; they and this object must outlive the parsing. With `showDefaults`, the help gives their present values.
  void add(CLI::App& command, const std::string& heading, const Parameters& parameters, bool showDefaults = true);

  /// Sets those of the parameters whose flags were given.
  void applyTo(const Parameters& parameters) const;

 private:
  std::map<std::string, std::string> given_;
};

/// --threads, for withThreads.
void addThreadsFlag(CLI::App& command, int& threads);

}  // namespace loupe::cli
