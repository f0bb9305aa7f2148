#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/experiment/setup.h"

namespace loupe {

/// The values that one setting takes in turn.
struct SweptSetting {
  std::string key;
  std::vector<std::string> values;

  bool operator==(const SweptSetting&) const = default;
};
/// At most two settings; each combination of their values is a row.
using Sweep = std::vector<SweptSetting>;

/// A row of the table, or with a sweep several.
struct Condition {
  std::string name = {};
  Overrides settings = {};
  Sweep sweep = {};  ///< In place of the experiment's.

  bool operator==(const Condition&) const = default;
};

/// A column of the table.
struct Method {
  std::string name;
  Overrides settings = {};
  std::string baseline = {};  ///< In place of the experiment's.

  bool operator==(const Method&) const = default;
};

/// What a paper printed for one of its datasets, and how its protocol differed there.
struct Publication {
  std::string source;   ///< Such as "Yan et al., Table V".
  std::string dataset;  ///< Such as "ORL".
  /// A dataset of this shape is taken to be the paper's, and gets the settings and the sweep below. 0 for none.
  int subjects = 0;
  int images = 0;
  Overrides settings = {};
  Sweep sweep = {};
  std::map<std::string, std::map<std::string, double>> values = {};  ///< By row, then by method.
  std::vector<std::string> doubtful = {};                            ///< Methods whose values look misprinted,
  std::string doubt = {};                                            ///< and why.

  bool operator==(const Publication&) const = default;
};

/// A table of conditions by methods (docs/experiments.md). A cell's CellSetup is the defaults, changed in turn by
/// `settings`, its method, its condition and its place in the sweep.
struct Experiment {
  static constexpr int kAutomaticSplits = 0;  ///< Every fold, every split of a file, or else 10.

  std::string title = {};
  int splits = kAutomaticSplits;
  int seed = 1;
  Overrides settings = {};
  std::vector<Condition> conditions = {};  ///< None means one without a name.
  Sweep sweep = {};
  std::vector<Method> methods = {};
  std::string baseline = {};              ///< The method from which paired differences are taken; by default the first.
  std::vector<std::string> plots = {};    ///< Names from plotKinds(); by default the usual ones.
  std::vector<std::string> stated = {};   ///< For the reader: the values that the paper states,
  std::vector<std::string> assumed = {};  ///< and those that it leaves open.
  std::vector<Publication> published = {};  ///< The first stands beside datasets that are none of these.

  bool operator==(const Experiment&) const = default;
};
/// The number of splits and the seed.
[[nodiscard]] Parameters parametersOf(Experiment& experiment);

/// Throws InputError, naming the place, the key and the allowed values. Needs no data, and takes no time.
void checkExperiment(const Experiment& experiment);

}  // namespace loupe
