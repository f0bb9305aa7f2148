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

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  class Entries;
  /// Each is as wide as it needs to be, and they share the rest.
  void fitColumns();

  Entries* entries_;
};

}  // namespace loupe
