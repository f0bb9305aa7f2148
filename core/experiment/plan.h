#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/experiment/experiment.h"

namespace loupe {

/// The faces of an experiment.
struct ExperimentData {
  std::shared_ptr<const Dataset> dataset;
  std::string splitFile = {};
  std::vector<Split> listedSplits = {};  ///< If there are any, they replace the random splits.
};

/// The rows that one condition became: one for each combination in its sweep, the last setting changing fastest.
struct RowGroup {
  std::string name;
  Sweep sweep;
  int firstRow = 0;
  int rows = 1;
};

/// An experiment spelt out for its data. Cells are numbered row by row.
struct Plan {
  Experiment experiment;
  ExperimentData data;
  std::optional<Publication> publication;
  int splits = 0;
  std::vector<RowGroup> groups;
  std::vector<std::string> rows;  ///< Their names.
  std::vector<CellSetup> cells;   ///< On the first split, and without the listed splits: see setupOn.
  std::vector<std::string> notes;

  [[nodiscard]] const Dataset& dataset() const { return *data.dataset; }
  [[nodiscard]] int rowCount() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] int methodCount() const { return static_cast<int>(experiment.methods.size()); }
  [[nodiscard]] int cellAt(int row, int method) const { return row * methodCount() + method; }
  [[nodiscard]] const std::string& rowOf(int cell) const { return rows[cell / methodCount()]; }
  [[nodiscard]] const Method& methodOf(int cell) const { return experiment.methods[cell % methodCount()]; }
  /// Its row and its method, such as "N4T6, LDA".
  [[nodiscard]] std::string nameOf(int cell) const { return rowOf(cell) + ", " + methodOf(cell).name; }
  /// The cell of the same row from which this one's paired difference is taken; perhaps itself.
  [[nodiscard]] int baselineOf(int cell) const;
  [[nodiscard]] std::optional<double> publishedValue(int cell) const;
  /// The cell's complete setup on a split, counted from 0.
  [[nodiscard]] CellSetup setupOn(int cell, int split) const;
};

/// Throws InputError when the experiment is wrong, or does not fit the data.
[[nodiscard]] std::shared_ptr<const Plan> makePlan(Experiment experiment, ExperimentData data);

}  // namespace loupe
