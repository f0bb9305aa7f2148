#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/experiment/plan.h"
#include "core/recognition/model.h"

namespace loupe {

/// One cell, trained and ready for probes.
struct Contender {
  int cell = 0;
  CellSetup setup;  ///< On the split in hand, without the listed splits.
  std::shared_ptr<const Model> model;
  int dimension = 0;  ///< To match in; 0 for raw pixels and the robust matcher.
  std::vector<std::string> notes = {};
  std::string name = {};  ///< See Plan::nameOf.
};

/// Trains cells that have the same split options, each different model once.
[[nodiscard]] std::vector<Contender> trainContenders(const Plan& plan, const std::vector<int>& cells, int split,
                                                     const Progress& progress = {});

}  // namespace loupe
