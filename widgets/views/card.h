#pragma once

#include <QWidget>

class QHBoxLayout;

namespace loupe {

/// A rounded panel with a heading, around one part of a page.
class Card : public QWidget {
 public:
  /// An empty title leaves the heading out.
  Card(const QString& title, QWidget* body);

  void setTitle(const QString& title);
  /// Quieter text after the title.
  void setNote(const QString& note);
  /// Adds a control at the right of the heading.
  void addTool(QWidget* tool);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  class Heading;
  QHBoxLayout* headingRow_;
  Heading* heading_;
};

}  // namespace loupe
