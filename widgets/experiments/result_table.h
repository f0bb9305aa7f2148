#pragma once

#include <QTableView>

#include "core/experiment/tables.h"

namespace loupe {

/// Shows a Table. Its context menu copies it as LaTeX or Markdown.
class ResultTable : public QTableView {
  Q_OBJECT

 public:
  ResultTable();

  /// The selection stays where the table keeps its shape.
  void setTable(Table table);

 signals:
  /// The user went to an entry of this cell of the plan.
  void cellChosen(int cell);

 private:
  class Entries;
  Entries* entries_;
};

}  // namespace loupe
